import { expect, test } from "vitest";
import { editMapHash, MAPS_HASH, mapHash, mapsInHash, newMapHash } from "./maps";

test("each address leads to its page", () => {
  expect([MAPS_HASH, mapHash("a-1"), editMapHash("a-1"), newMapHash(), newMapHash("a-1")].map(mapsInHash)).toEqual([
    { page: "library" },
    { page: "map", id: "a-1" },
    { page: "editor", id: "a-1" },
    { page: "editor" },
    { page: "editor", from: "a-1" },
  ]);
  expect(["#/", "#/mapsy", "#/room/maps"].map(mapsInHash)).toEqual([undefined, undefined, undefined]);
});

test("a map is found in spite of what a chat app adds", () => {
  expect(mapsInHash(`${mapHash("0a1b")}).`)).toEqual({ page: "map", id: "0a1b" });
});
