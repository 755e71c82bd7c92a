import { expect, test } from "vitest";
import type { GameInfo } from "../protocol/types";
import { changed, optionsStillOffered, summaryOf } from "./setup";

const options = [
  { key: "points", min_seats: 1 },
  { key: "extra", min_seats: 5 },
];
const games = [
  { id: "big", min_seats: 2, max_seats: 6, options },
  { id: "small", min_seats: 3, max_seats: 4, options },
] as GameInfo[];
const setup = { variant: "big", seats: 5, options: { points: 8, extra: "none" } };

test("fewer seats drop an option that needs more", () => {
  expect(changed(setup, { seats: 4 }, games)).toEqual({ variant: "big", seats: 4, options: { points: 8 } });
});

test("another game starts from its own defaults, with seats that it allows", () => {
  expect(changed(setup, { variant: "small" }, games)).toEqual({ variant: "small", seats: 4, options: {} });
});

test("stored options are kept only while the game would accept them", () => {
  const game = {
    options: [
      { key: "points", default: 10, min: 3, max: 20, choices: [] },
      { key: "gold", default: false, choices: [] },
      { key: "dice", default: "random", choices: [{ key: "random" }, { key: "deck" }] },
    ],
  } as GameInfo;
  const sound = { points: 3, gold: true, dice: "deck" };
  expect(optionsStillOffered(game, sound)).toEqual(sound);
  expect(optionsStillOffered(game, { points: 21, gold: "yes", dice: "loaded", gone: true })).toEqual({});
});

test("a summary that names the usual points gives way to the house rules that were changed", () => {
  const points = { key: "points", label: "Points to win", default: 10, choices: [] };
  const game = { id: "big", summary: ["The first to ten points wins."], options: [points] } as unknown as GameInfo;
  expect(summaryOf(game, { points: 10 })).toEqual(game.summary);
  expect(summaryOf(game, { points: 8 })).toEqual(["Points to win: 8"]);
});

test("choosing Thermonuclear Warfare sets a limit on its rounds, which can then be switched off", () => {
  const game = { id: "thermonuclear", min_seats: 3, max_seats: 6, options: [{ key: "round_limit", min_seats: 1 }] };
  const all = [...games, game as GameInfo];
  const chosen = changed(setup, { variant: game.id }, all);
  expect(chosen.options).toEqual({ round_limit: 30 });
  expect(changed(chosen, { options: { round_limit: 0 } }, all).options).toEqual({ round_limit: 0 });
});
