/** What the table says, in every game. */
import { createElement, type ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import type { Event, Step } from "../protocol/generated";
import { whyClosed } from "../table/actions/whyClosed";
import { TableContext } from "../table/model/context";
import { lookOf } from "../table/model/moves";
import { roundOf } from "../table/model/queries";
import type { Table, Variant } from "../table/model/types";
import { endingOf, promptOf, sentenceOf } from "../table/text/sentences";
import citiesKnights from "./cities_knights";
import classic from "./classic";
import escapeGame from "./escape";
import newCatan from "./new_catan";
import seafarers from "./seafarers";
import solitaire from "./solitaire";
import thermonuclear from "./thermonuclear";
import zombies from "./zombies";

const GAMES = { classic, citiesKnights, escapeGame, newCatan, seafarers, solitaire, thermonuclear, zombies };
const FOREST = { at: "0,0", terrain: "forest", number: 3 };
const HILLS = { at: "1,0", terrain: "hills", number: 8 };

function tableOf(variant: Variant, view: object = {}, more: object = {}): Table {
  const seats = ["Ann", "Bob"].map((name) => ({ name, color: "red" }));
  const board = { hexes: [FOREST, HILLS] };
  return { variant, seat: 0, legal: [], log: [], room: { seats }, view: { board, ...view }, ...more } as Table;
}

function read(words: ReactNode, table: Table): string {
  return renderToStaticMarkup(createElement(TableContext, { value: table }, words)).replace(
    /<svg.*?<\/svg>|<.*?>/g,
    "",
  );
}

function logOf(variant: Variant, hexes: object[], ...events: object[]): string[] {
  const table = tableOf(variant, { board: { hexes } }, { log: [{ seq: 1, events }] });
  return events.map((event) => read(sentenceOf(event as Event, table), table));
}

const road = (edge: string) => ({ type: "road_built", seat: 0, edge });

test.each(Object.entries(GAMES))("in %s every move that is begun before it is made has a prompt", (_, variant) => {
  const silent = Object.keys(variant.moves).filter((type) => {
    const { armed, asks, Form, button, urgent, prompt } = lookOf(type, variant);
    const opensByItself =
      urgent || Object.values(variant.moves).some((look) => look.urgent && Form && look.Form === Form);
    return (armed || asks || Form || button === "bar") && !opensByItself && !prompt;
  });
  expect(silent).toEqual([]);
});

test("a road's place does not read as its price", () => {
  expect(logOf(classic, [FOREST, HILLS], road("1,0,W"), road("0,0,W"))).toEqual([
    "Ann built a road between 3 lumber and 8 brick",
    "Ann built a road along the coast of 3 lumber",
  ]);
});

test("the log names a hex as it was, after it has sunk, burnt or collapsed", () => {
  const strike = { type: "missile_struck", seat: 0, hex: "0,0", kind: "nuclear" };
  const flood = { type: "coast_flooded", hexes: ["0,0"] };
  const sea = [{ at: "0,0", terrain: "sea" }];
  expect(logOf(thermonuclear, sea, strike, { ...flood, tiles: [FOREST] })[0]).toContain("struck 3 lumber");
  expect(logOf(thermonuclear, sea, strike, flood)[0]).toContain("struck land that has since sunk");

  const barren = [{ at: "0,0", terrain: "forest" }];
  const burning = { type: "robber_departed", hex: "0,0", number: 3, die: 1, destroyed: true };
  const collapse = { type: "number_collapsed", hexes: ["0,0"], dice: { first: 1, second: 2 } };
  for (const [variant, loss] of [
    [solitaire, burning],
    [escapeGame, collapse],
  ] as const) {
    const [before, , after] = logOf(variant, barren, road("0,0,W"), loss, road("0,0,NW"));
    expect([before, after]).toEqual([expect.stringMatching(/3 lumber$/), expect.stringMatching(/the forest$/)]);
  }
});

test("a prompt offers only what the player can do, and a theft is no hit", () => {
  const prompt = (step: object, ...types: string[]) => {
    const table = tableOf(thermonuclear, {}, { legal: types.map((type) => ({ type })) });
    return read(promptOf(step as Step, table), table);
  };
  const salvo = { type: "answering_salvo", seat: 0, against: 1 };
  expect(prompt(salvo, "hold_fire", "launch_missile")).toBe("Answer Bob’s salvo, or hold your fire");
  expect(prompt(salvo, "hold_fire")).toMatch(/^You have no missile ready/);

  const theft = { type: "resisting_sabotage", attack: { victim: 0, target: "missile" } };
  expect(prompt(theft, "force_reroll")).toMatch(/^Your missile is being stolen! Spend a knight/);
  expect(prompt(theft, "accept_sabotage")).toContain("no knight");
});

test("the end screen explains a win over a rival with as many points or more", () => {
  const text = (...points: number[]) => {
    const outcome = { reason: "points", winners: [0] };
    const hands = points.map((points) => ({ points }));
    const table = tableOf(classic, { hands, players: [{}, {}], points_to_win: 5, turn: { round: 7 } });
    return read(endingOf(outcome, table).text?.(outcome, table), table);
  };
  expect(text(5, 4)).toBe("First to 5 points, in round 7.");
  expect(text(5, 6)).toContain("Bob had enough too, but a player wins only on their own turn.");
});

test("Escape shows no round after its last", () => {
  const extra = { type: "escape_view", last_round: 35 };
  expect([34, 36].map((round) => roundOf(tableOf(escapeGame, { extra, turn: { round } })))).toEqual([34, 35]);
});

test("a form that closes by itself says why, unless the player's own move used it up", () => {
  const after = (entry: object, more = {}) => tableOf(classic, {}, { log: [{ events: [], ...entry }], ...more });
  expect(whyClosed("trade_bank", after({ sentHere: true }))).toBeUndefined();
  expect(whyClosed("trade_bank", after({}))).toContain("the game has moved on");
  expect(whyClosed("trade_bank", after({ sentHere: true }, { paused: true }))).toContain("paused");
  expect(whyClosed("counter_trade", after({}))).toContain("no longer open");
});
