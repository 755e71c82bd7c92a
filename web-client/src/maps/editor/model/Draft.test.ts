import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { MapFile } from "../../../protocol/generated";
import { Draft, storedDraft } from "./Draft";
import { paint } from "./edits";
import { emptyMap } from "./map";

const empty = emptyMap("Isle");
const one = paint(empty, ["0,0"], undefined, 0);
const two = paint(one, ["1,0"], undefined, 0);
const saved = (file: MapFile, version = 1) => ({ id: "abc", version, file });

let storage: Map<string, string>;

beforeEach(() => {
  storage = new Map();
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => storage.get(key),
    setItem: (key: string, value: string) => storage.set(key, value),
    removeItem: (key: string) => storage.delete(key),
  });
});
afterEach(() => vi.unstubAllGlobals());

test("undo and redo walk the history, and a change ends the way forward", () => {
  const draft = new Draft(empty);
  draft.change(one);
  draft.change({ ...one });
  draft.change(two);
  draft.undo();
  draft.undo();
  expect(draft.state.map).toBe(empty);
  draft.redo();
  expect([draft.state.map, storedDraft()?.map]).toEqual([one, one]);
  draft.change(empty);
  expect(draft.state.future).toEqual([]);
});

test("the letters of a name are one step", () => {
  const draft = new Draft(one);
  for (const name of ["A", "At", "Atoll"]) draft.change({ ...one, name }, "name");
  expect(draft.state.past).toEqual([one]);
});

test("a stored map has a draft only while it differs", () => {
  const draft = new Draft(one, saved(one));
  expect(storage.size).toBe(0);
  draft.change(two);
  expect([draft.isSaved, storedDraft("abc"), storedDraft()]).toEqual([false, { map: two, version: 1 }, undefined]);
  draft.undo();
  expect([draft.isSaved, storage.size]).toEqual([true, 0]);
});

test("what is drawn while a new map is being saved becomes that map's draft", () => {
  const draft = new Draft(one);
  draft.change(two);
  draft.savedAs(saved(one));
  expect([storedDraft(), storedDraft("abc")?.map]).toEqual([undefined, two]);
});

test("saving a copy of a map does not wipe that map's own draft", () => {
  new Draft(one, saved(one)).change(two);
  const copy = new Draft(one);
  copy.savedAs(saved(one));
  expect([copy.state.map, storedDraft("abc")?.map]).toEqual([two, two]);
});

test("a tab follows another's changes, and can undo them", () => {
  const [here, there] = [new Draft(one), new Draft(one)];
  expect(here.followOtherTab()).toBe(false);
  there.change(two);
  expect([here.followOtherTab(), here.state.map]).toEqual([true, two]);
  here.undo();
  expect(here.state.map).toBe(one);
});

test("a draft that can't be stored is at risk, and is not replaced by the older one in storage", () => {
  const draft = new Draft(one);
  localStorage.setItem = () => {
    throw new Error("full");
  };
  draft.change(two);
  expect([draft.state.isAtRisk, draft.followOtherTab(), draft.state.map]).toEqual([true, false, two]);
});

test.each(["{", "null", '{"map":7}', '{"map":{"hexes":[]}}'])("the damaged draft %s is ignored", (text) => {
  storage.set("hexhold.maps.draft.new", text);
  expect(storedDraft()).toBeUndefined();
});
