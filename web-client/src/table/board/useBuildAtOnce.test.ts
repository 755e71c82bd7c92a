import { expect, test } from "vitest";
import type { Move } from "../../protocol/generated";
import type { Table } from "../model/types";
import { harmlessMove } from "./useBuildAtOnce";

const road: Move = { type: "build_road", edge: "0,0,W" };
const undoable = () => true;

function tableWith(look: object, { undo = true, guard = "" } = {}): Table {
  return { room: { settings: { undo } }, variant: { moves: { build_road: look }, guard: () => guard } } as never;
}

test("a move needs no confirmation only if it is alone, unwarned and can be undone", () => {
  expect(harmlessMove([road], tableWith({ undoable }))).toBe(road);
  expect(harmlessMove([road, road], tableWith({ undoable }))).toBeUndefined();
  expect(harmlessMove([road], tableWith({}))).toBeUndefined();
  expect(harmlessMove([road], tableWith({ undoable, warn: () => "It replaces a road." }))).toBeUndefined();
  expect(harmlessMove([road], tableWith({ undoable }, { guard: "Are you sure?" }))).toBeUndefined();
  expect(harmlessMove([road], tableWith({ undoable }, { undo: false }))).toBeUndefined();
});
