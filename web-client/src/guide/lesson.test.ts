import { describe, expect, test } from "vitest";
import type { Table } from "../table/model/types";
import classic from "../variants/classic";
import { chooseLesson } from "./lesson";
import type { Progress } from "./progress";
import { INTRODUCTION, TURN } from "./topics";

const HEXES = [
  { at: "0,0", terrain: "forest", number: 8 },
  { at: "1,0", terrain: "hills", number: 2 },
  { at: "1,-1", terrain: "fields", number: 5 },
  { at: "0,-1", terrain: "pasture", number: 9 },
  { at: "-1,0", terrain: "forest", number: 6 },
];
const PRICES = [
  { item: "road", ways: [{ lumber: 1, brick: 1 }] },
  { item: "settlement", ways: [{ lumber: 1, brick: 1, wool: 1, grain: 1 }] },
];
const NOTHING_BUILT = { roads: [], settlements: [], cities: [], knights: 0 };
const SET_UP = { roads: ["1,0,NE", "-1,0,W"], settlements: ["1,0,N", "-2,1,N"] };
const END_TURN = { type: "end_turn" };

interface Scene {
  legal?: object[];
  me?: object;
  hand?: object;
  turn?: number;
  offers?: object[];
  events?: object[];
}

function tableOf({ legal = [], me: mine = SET_UP, hand = {}, turn = 1, offers = [], events = [] }: Scene): Table {
  const me = { ...NOTHING_BUILT, prices: PRICES, rates: { wool: 4 }, discard_limit: 7, ...mine };
  const view = { board: { hexes: HEXES }, players: [me, NOTHING_BUILT], offers, turn: { number: turn } };
  const table: object = { variant: classic, seat: 0, me, hand: { resources: hand }, legal, view, log: [{ events }] };
  return table as Table;
}

/** The progress of a learner who has been through every topic before this one. */
function upTo(topic: string, set: Progress["set"] = {}): Progress {
  const topics = Object.keys({ ...INTRODUCTION, ...TURN });
  return { read: topics.slice(0, topics.indexOf(topic)), set };
}

const lessonAt = (scene: Scene, progress: Progress) => chooseLesson(tableOf(scene), progress);
const corners = (type: string, ...places: string[]) => places.map((corner) => ({ type, corner }));

describe("the set-up", () => {
  const legal = corners("build_settlement", "1,0,S", "0,0,N", "0,0,S");

  test("the goal comes first, and then the corner with the most dots and resources", () => {
    expect(lessonAt({ legal, me: {} }, upTo("goal"))).toMatchObject({ id: "goal", kind: "read" });
    expect(lessonAt({ legal, me: {} }, upTo("production"))).toMatchObject({ id: "settle", place: "0,0,N" });
  });

  test("the first road points inland", () => {
    const roads = ["2,0,W", "1,0,NW", "1,0,NE"].map((edge) => ({ type: "build_road", edge }));
    const lesson = lessonAt({ legal: roads, me: { settlements: ["1,0,N"] } }, upTo("production"));
    expect(lesson).toMatchObject({ id: "road", place: "1,0,NW" });
  });

  test("a learner who plays on without reading is still told the introduction, but not to settle", () => {
    const scene = { legal: [{ type: "roll" }] };
    expect(lessonAt(scene, upTo("dots")).id).toBe("dots");
    expect(lessonAt(scene, upTo("production")).id).toBe("roll");
  });
});

describe("a task", () => {
  const legal = [END_TURN, ...corners("build_city", "1,0,N", "-2,1,N")];
  const built = { ...SET_UP, cities: ["1,0,N"] };

  test("is over once it is done, wherever that was, and comes back after an undo", () => {
    const progress = upTo("buildCity", { buildCity: 1 });
    expect(lessonAt({ legal, me: built }, progress).id).toBe("buyCard");
    expect(lessonAt({ legal }, progress)).toMatchObject({ id: "buildCity", kind: "task" });
  });

  test.each([
    ["the hand does not allow it", { legal: [END_TURN] }, {}],
    ["it was done before its lesson", { legal, me: built }, {}],
    ["it was passed over in an earlier turn", { legal, turn: 4 }, { buildCity: 1 }],
  ])("is only explained if %s", (_, scene, set) => {
    expect(lessonAt(scene, upTo("buildCity", set))).toMatchObject({ id: "buildCity", kind: "read" });
  });

  test("waits while the others play", () => {
    expect(lessonAt({ turn: 2 }, upTo("buildCity"))).toMatchObject({ id: "others", kind: "wait" });
  });

  test("asks for another road to a site only if the settlement can still be paid", () => {
    const withRoad = [END_TURN, { type: "build_road", edge: "1,0,NW" }];
    const lesson = (each: number) =>
      lessonAt({ legal: withRoad, hand: { lumber: each, brick: each, wool: 1, grain: 1 } }, upTo("buildSettlement"));
    expect(lesson(2)).toMatchObject({ kind: "task", place: "1,0,NW" });
    expect(lesson(1).kind).toBe("read");
  });
});

describe("whatever topic is due", () => {
  test("a 7 is dealt with first, and the robber is kept off the learner's hexes", () => {
    expect(lessonAt({ legal: [{ type: "discard", open: true }] }, upTo("hand")).id).toBe("discard");
    const legal = ["-1,0", "0,-1", "0,0"].map((hex) => ({ type: "move_robber", hex, victim: 1 }));
    const me = { settlements: ["0,0,S", "-2,1,N"] };
    expect(lessonAt({ legal, me }, upTo("hand"))).toMatchObject({ id: "robber", place: "0,-1" });
  });

  test("a discard is taken from the kind of which most is left", () => {
    const scene = { legal: [{ type: "discard", open: true }], hand: { ore: 2, wool: 4 } };
    const goods = lessonAt(scene, upTo("hand")).targets?.flatMap((target) => /give="(\w+)"/.exec(target)?.[1] ?? []);
    expect(goods).toEqual(["wool", "wool", "ore", "wool", "ore", "wool"]);
  });

  test("the learner's offer is followed to its end", () => {
    const after = (answers: object, ...legal: object[]) => {
      const offers = [{ maker: 0, to: [1], accepted: [], declined: [], ...answers }];
      return lessonAt({ legal: [END_TURN, ...legal], offers }, upTo("knight")).id;
    };
    expect(after({})).toBe("answers");
    expect(after({ declined: [1] })).toBe("withdraw");
    expect(after({ accepted: [1] }, { type: "confirm_trade" })).toBe("partner");
  });
});

test("the closing word comes when the turn has been ended, but after any discard", () => {
  const progress = upTo("endTurn", { endTurn: 1 });
  expect(lessonAt({ legal: [END_TURN] }, progress)).toMatchObject({ id: "endTurn", kind: "task" });
  expect(lessonAt({ turn: 2 }, progress).kind).toBe("closing");
  expect(lessonAt({ turn: 2, legal: [{ type: "discard", open: true }] }, progress).id).toBe("discard");
});
