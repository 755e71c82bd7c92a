import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { de } from "./de";
import { translator } from "./phrasebook";

const ROOT = fileURLToPath(new URL("../../../../", import.meta.url));
/** The command line and the bare HTTP server are for whoever runs the server. */
const NOT_FOR_PLAYERS = /^server\/(cli|net|main|site\/(assets|health|routes))/;

const TEXT = String.raw`"((?:[^"\\\n]|\\.)*)"`;
const LITERAL = new RegExp(String.raw`//.*|'(?:[^'\\]|\\.)'|${TEXT}`, "g");
const LABEL = new RegExp(String.raw`\.(?:title|label) = ${TEXT}`, "g");
const CHOICE = new RegExp(String.raw`\{"\w+", ${TEXT}\}`, "g");
const FAULT = /(?:spdlog::\w+|static_assert|throw std::\w+)[({][^;]*;/g;

const captured = (source: string, pattern: RegExp) =>
  [...source.matchAll(pattern)].flatMap(([, text]) => text?.replaceAll('\\"', '"') ?? []);
const isSentence = (text: string) => /^[A-Z{].* .*[.?]$/.test(text);

/** A C++ file with its long literals joined up, and without what is only for the log. */
function sourceOf(file: string): string {
  return readFileSync(join(ROOT, file), "utf8")
    .replace(/"\n\s*"/g, "")
    .replace(FAULT, "");
}

function filesIn(folder: string): string[] {
  return readdirSync(join(ROOT, folder), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesIn(`${folder}/${entry.name}`) : `${folder}/${entry.name}`,
  );
}

const source = ["rules", "protocol", "server"]
  .flatMap(filesIn)
  .filter((file) => /\.[ch]pp$/.test(file) && !NOT_FOR_PLAYERS.test(file))
  .map(sourceOf)
  .join("\n");
const literals = captured(source, LITERAL);
const choices = source.match(/std::array<Choice[^;]*;/g)?.join() ?? "";
const spoken = new Set([...literals.filter(isSentence), ...captured(source, LABEL), ...captured(choices, CHOICE)]);

test("everything that the server says to players has a German translation", () => {
  expect([...spoken].filter((text) => !Object.hasOwn(de, text))).toEqual([]);
});

test("no translation is of something that the server no longer says", () => {
  expect(Object.keys(de).filter((text) => !literals.includes(text))).toEqual([]);
});

test("a translation has a gap for each gap of the original", () => {
  const gaps = (text: string) => text.split("{}").length;
  expect(Object.entries(de).filter(([english, german]) => gaps(english) !== gaps(german))).toEqual([]);
});

test("gaps are filled from the English text, and what is unknown stays English", () => {
  const translate = translator({
    "{} must be {}.": "{} muss {} sein.",
    "{} must be from {} to {}.": "{} muss zwischen {} und {} liegen.",
    "a list": "eine Liste",
  });
  expect(translate("$& must be a list.")).toBe("$& muss eine Liste sein.");
  expect(translate("seat must be from 0 to 3.")).toBe("seat muss zwischen 0 und 3 liegen.");
  expect(["Nothing like it.", "constructor"].map(translate)).toEqual(["Nothing like it.", "constructor"]);
});
