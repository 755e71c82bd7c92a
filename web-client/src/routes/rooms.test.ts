import { expect, test } from "vitest";
import { codeIn, deviceHash, deviceKeyInHash, linkForOthers, roomInHash, splitPass } from "./rooms";

test.each(["abcd ef", " ABC-DEF ", "http://192.168.1.4:8080/#/room/abcdef"])("%j names the room ABCDEF", (text) => {
  expect(codeIn(text)).toBe("ABCDEF");
});

test("only a room's hash names a room", () => {
  expect(["#/room/abc", "#/", "", "#/room/"].map(roomInHash)).toEqual(["ABC", undefined, undefined, undefined]);
});

test("a link that a chat app has decorated still names its room", () => {
  expect(["#/room/abc-def", "#/room/ABCDEF).", "#/room/ABCDEF?from=chat"].map(roomInHash)).toEqual(
    Array(3).fill("ABCDEF"),
  );
});

test("a private link carries its key", () => {
  const hash = deviceHash("a-B_9");
  expect([deviceKeyInHash(hash), roomInHash(hash)]).toEqual(["a-B_9", undefined]);
});

test("a link keeps a sub-path, and prefers an address that friends can open", () => {
  expect(linkForOthers("#/room/ABC", "https://example.org/play/#/", { addresses: [] })).toBe(
    "https://example.org/play/#/room/ABC",
  );
  expect(linkForOthers("#/room/ABC", "http://localhost:8080/", { addresses: ["http://10.0.0.2:8080"] })).toBe(
    "http://10.0.0.2:8080/#/room/ABC",
  );
});

test.each(["#/room/ABC", "#/game/ABC/3?seat=1"])("a link to %s carries the pass in its hash alone", (hash) => {
  const link = new URL(linkForOthers(hash, "https://example.org/", { addresses: [], pass: "p-A_5" }));
  expect(link.search).toBe("");
  expect(splitPass(link.hash)).toEqual({ hash, pass: "p-A_5" });
  expect(splitPass(`${link.hash}).`)).toEqual({ hash, pass: "p-A_5" });
  expect(splitPass(hash)).toEqual({ hash });
});
