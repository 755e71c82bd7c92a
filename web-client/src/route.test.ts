import { expect, test } from "vitest";
import { codeIn, invitationLink, roomInHash } from "./route";

test.each(["abcd ef", " ABC-DEF ", "http://192.168.1.4:8080/#/room/abcdef"])("%j names the room ABCDEF", (text) => {
  expect(codeIn(text)).toBe("ABCDEF");
});

test("only a room's hash names a room", () => {
  expect(["#/room/abc", "#/", "", "#/room/"].map(roomInHash)).toEqual(["ABC", undefined, undefined, undefined]);
});

test("the invitation keeps a sub-path, and prefers an address that friends can open", () => {
  expect(invitationLink("ABC", "https://example.org/play/#/", [])).toBe("https://example.org/play/#/room/ABC");
  expect(invitationLink("ABC", "http://localhost:8080/", ["http://10.0.0.2:8080"])).toBe(
    "http://10.0.0.2:8080/#/room/ABC",
  );
});
