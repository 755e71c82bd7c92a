import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import type { PhraseKey } from "../../protocol/generated";
import { de } from "./de";
import { translator } from "./phrasebook";

const schema = JSON.parse(readFileSync(new URL("../../../../protocol/schema.json", import.meta.url), "utf8"));
const keys: PhraseKey[] = schema.definitions.PhraseKey.enum;
const english: Record<PhraseKey, string> = schema.definitions.EnglishPhrases.const;
const translate = translator(de);

test("German has every key that the server can send, and no other", () => {
  expect(Object.keys(de).sort()).toEqual([...keys].sort());
});

test("a translation has a gap for each gap of the English", () => {
  const gaps = (text: string) => text.split("{}").length - 1;
  expect(keys.filter((key) => gaps(english[key]) !== gaps(de[key]))).toEqual([]);
});

test("gaps are filled in order, with strings as they are", () => {
  expect(translate({ key: "input.out_of_range", args: ["seat", "0", "3"], message: "" })).toBe(
    "seat muss zwischen 0 und 3 liegen.",
  );
  expect(translate({ key: "input.must_be", args: ["$& {}", "a list"], message: "" })).toBe("$& {} muss a list sein.");
});

test("an argument that is a text is translated too", () => {
  const list = { key: "input.a_list", message: "a list" } as const;
  expect(translate({ key: "input.must_be", args: ["moves", list], message: "" })).toBe("moves muss eine Liste sein.");
});

test("a text with an unknown key or none stays English, even if its words are known", () => {
  const message = "Wait for your turn.";
  for (const key of ["core.newer", "constructor", undefined]) expect(translate({ key, message })).toBe(message);
});
