import { readFileSync } from "node:fs";
import { createElement, type ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import type { Event } from "../../../protocol/generated";
import { TableContext } from "../../../table/model/context";
import type { Table } from "../../../table/model/types";
import { reportsSince } from "../../../table/news/reports";
import { sentenceOf } from "../../../table/text/sentences";
import variant from "..";

const FOREST = { at: "0,0", terrain: "forest", number: 3 } as const;
const HILLS = { at: "1,0", terrain: "hills", number: 9 } as const;
const CORNER = "0,0,N";

/** Ann's table after these moves. */
function tableAfter(moves: Event[][], hexes: object[] = [FOREST, HILLS]): Table {
  const seats = ["Ann", "Bob", "Cy"].map((name) => ({ name, color: "red" }));
  const parts = [{ type: "realm_view", barbarians: { step: 0, steps: 7, singled_out: [] } }];
  const log = moves.map((events, index) => ({ seq: index + 1, events: structuredClone(events) }));
  return { variant, seat: 0, legal: [], log, room: { seats }, view: { board: { hexes }, parts } } as unknown as Table;
}

/** A picture with a label is read as that label in brackets. */
function read(words: ReactNode, table: Table): string {
  return renderToStaticMarkup(createElement(TableContext, { value: table }, words))
    .replace(/<\w+ [^>]*aria-label="(.*?)"[^>]*>/g, (tag, label) => `[${label}]${tag}`)
    .replace(/<svg.*?<\/svg>|<.*?>/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

function logOf(table: Table): string[] {
  const sentences = table.log.flatMap(({ events }) => events).map((event) => sentenceOf(event, table));
  return sentences.filter((sentence) => sentence !== null).map((sentence) => read(sentence, table));
}

function newsOf(...moves: Event[][]): string[] {
  const table = tableAfter(moves);
  const holdings = { cities: [], settlements: [], roads: [], points: 0 };
  return reportsSince({ seat: 0, seq: 0, holdings }, table).map(
    ({ headline }) => `${headline?.tone ?? "news"}: ${read(headline?.text, table)}`,
  );
}

const rolled: Event = { type: "rolled", seat: 1, dice: { first: 1, second: 2 } };
const attack = (defences: number[], catan_wins: boolean, ...singled_out: number[]): Event => ({
  type: "barbarians_attacked",
  strength: 3,
  defences,
  catan_wins,
  singled_out,
});
const pillaged = (seat: number): Event => ({
  type: "city_pillaged",
  seat,
  corner: CORNER,
  fallen: false,
  wall_lost: true,
});

test("every event of this game has a sentence", () => {
  const header = readFileSync(new URL("../../../../../rules/cities_knights/events.hpp", import.meta.url), "utf8");
  const types = Array.from(header.matchAll(/HEXHOLD_EVENT\((\w+)/g), ([, name = ""]) =>
    name.replace(/\B[A-Z]/g, "_$&").toLowerCase(),
  );
  expect(types).toContain("barbarians_attacked");
  expect(types.filter((type) => !(type in variant.sentences))).toEqual([]);
});

test("a roll is told in order, from its three dice to the aqueduct", () => {
  const table = tableAfter([
    [rolled, { type: "event_rolled", face: "barbarians" }, attack([2, 0, 0], false, 1), pillaged(1)],
    [
      rolled,
      { type: "event_rolled", face: "science" },
      { type: "progress_drawn", seat: 1, track: "science" },
      { type: "progress_drawn", seat: 2, track: "science", card: "printer" },
      { type: "progress_drawn", seat: 0, track: "science", card: "crane" },
      { type: "produced", hexes: ["0,0"], gains: [{ lumber: 1, paper: 1 }, {}, {}], withheld: {} },
    ],
    [{ type: "aqueduct_used", seat: 1, resource: "ore" }],
  ]);
  expect(logOf(table)).toEqual([
    "Bob rolled 3 [1][2][Event die: Barbarians]",
    "The barbarians landed, and won 3 to 2. Defence: [Ann] 2, [Bob] 0 and [Cy] 0",
    "Bob lost a city and its wall to the barbarians on 3 lumber",
    "Bob rolled 3 [1][2][Event die: Science]",
    "Bob drew a science card",
    "Cy drew Printer, which is worth a point",
    "Ann drew Crane",
    "Ann got [1 lumber, 1 paper]",
    "Bob’s aqueduct brought ore",
  ]);
});

test("an Alchemist's dice are set, not rolled", () => {
  const table = tableAfter([[{ type: "card_played", seat: 1, card: "alchemist" }, rolled]]);
  expect(logOf(table)).toEqual(["Bob played Alchemist", "Bob set the dice to 3 [1][2]"]);
});

test("older lines keep the numbers that an Inventor has since swapped", () => {
  const wall = (): Event => ({ type: "wall_built", seat: 0, corner: CORNER });
  const swapped = [
    { ...FOREST, number: 9 },
    { ...HILLS, number: 3 },
  ];
  const table = tableAfter(
    [[wall()], [{ type: "numbers_swapped", seat: 1, tiles: [FOREST, HILLS] }], [wall()]],
    swapped,
  );
  expect(logOf(table)).toEqual([
    "Ann built a city wall on 3 lumber",
    "Bob swapped the numbers of 3 lumber and 9 brick",
    "Ann built a city wall on 9 lumber",
  ]);
});

test("cards that pass between two others are only counted", () => {
  const table = tableAfter([
    [{ type: "cards_passed", from: 1, to: 2, count: 2 }],
    [{ type: "cards_passed", from: 1, to: 0, count: 2, cards: { coin: 2 } }],
    [{ type: "harbor_answered", seat: 1, from: 2, swapped: true }],
  ]);
  expect(logOf(table)).toEqual([
    "Cy got 2 cards from Bob",
    "Ann got [2 coin] from Bob",
    "Bob gave Cy a commodity for a resource",
  ]);
});

test("one headline tells an attack and what it means for the player", () => {
  expect(newsOf([attack([0, 1, 1], false, 0), pillaged(0)])).toEqual([
    "loss: The barbarians won, 3 to 2! They pillage a city of yours",
  ]);
  expect(newsOf([attack([2, 0, 0], false, 1, 2), pillaged(1)])).toEqual([
    "news: The barbarians won, 3 to 2! Bob and Cy each lose a city",
  ]);
  expect(newsOf([attack([2, 1, 1], true, 0)])).toEqual(["gain: The knights held, 4 to 3! You earn a point"]);
  expect(newsOf([attack([0, 2, 2], true, 1, 2)])).toEqual([
    "news: The knights held, 4 to 3! Bob and Cy each draw a card",
  ]);
});

test("a discard is put down to the Saboteur or to the 7, whichever caused it", () => {
  const discarded = (): Event => ({ type: "discarded", seat: 0, cards: { ore: 2 } });
  expect(newsOf([{ type: "card_played", seat: 1, card: "saboteur" }], [discarded()], [rolled], [discarded()])).toEqual([
    "loss: The Saboteur took half of your cards",
    "loss: The 7 took half of your cards",
  ]);
});

test("a road that the player's own Diplomat moved is no loss", () => {
  const removal = (seat: number): Event[] => [
    { type: "card_played", seat, card: "diplomat" },
    { type: "road_lost", seat: 0, edge: "0,0,W" },
  ];
  expect(newsOf(removal(0), removal(1))).toEqual(["loss: Bob’s Diplomat removed a road of yours"]);
});
