import { expect, test } from "vitest";
import { codeIn, deviceKeyInHash, deviceLink, invitationLink, roomInHash } from "./route";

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
  const { hash } = new URL(deviceLink("a-B_9", "https://example.org/#/room/ABC", []));
  expect([deviceKeyInHash(hash), roomInHash(hash)]).toEqual(["a-B_9", undefined]);
});

test("the invitation keeps a sub-path, and prefers an address that friends can open", () => {
  expect(invitationLink("ABC", "https://example.org/play/#/", [])).toBe("https://example.org/play/#/room/ABC");
  expect(invitationLink("ABC", "http://localhost:8080/", ["http://10.0.0.2:8080"])).toBe(
    "http://10.0.0.2:8080/#/room/ABC",
  );
});
