import { beforeEach, expect, test } from "vitest";
import { writeStored } from "../../browser/storage";
import type { GameInfo } from "../../protocol/types";
import { USUAL_SETTINGS } from "../../social/settings";
import { forget, remember, rememberedLevel, rememberedLobby } from "./remembered";
import { changed, hasUsualRules } from "./setup";

const choices = (...keys: string[]) => keys.map((key) => ({ key }));
const points = { key: "points", default: 10, min: 3, max: 20, min_seats: 1, choices: [] };
const extra = { key: "extra_building", default: "none", min_seats: 5, choices: choices("none", "paired") };
const limit = { key: "round_limit", default: 0, min: 10, max: 100, can_be_off: true, min_seats: 1, choices: [] };
const gameOf = (id: string, max_seats: number, ...options: object[]) =>
  ({ id, min_seats: 3, max_seats, usual_seats: 4, options }) as GameInfo;
const classic = gameOf("classic", 6, points, extra);
const war = gameOf("thermonuclear", 4, limit);
const four = { variant: "classic", seats: 4, options: { points: 8, extra_building: "none" } };
const welcome = { timers: [{ speed: "fast" as const, turn_seconds: 45, decision_seconds: 20 }], levels: ["hard"] };

beforeEach(() => forget(classic));

test("a fifth seat preselects paired turns, unless the host chose otherwise, and four drop the option", () => {
  const five = changed(four, { seats: 5 }, classic, {});
  expect(five.options).toEqual({ points: 8, extra_building: "paired" });
  expect(changed(four, { seats: 5 }, classic, { extra_building: "none" }).options.extra_building).toBe("none");
  expect(changed(five, { seats: 4 }, classic, {}).options).toEqual({ points: 8 });
});

test("another game starts from its preselected rules, with seats that it allows", () => {
  const chosen = changed({ ...four, seats: 6 }, {}, war, {});
  expect(chosen).toEqual({ variant: "thermonuclear", seats: 4, options: { round_limit: 30 } });
  expect(hasUsualRules(war, chosen)).toBe(true);

  const endless = changed(chosen, { options: { round_limit: 0 } }, war, {});
  expect([endless.options, hasUsualRules(war, endless)]).toEqual([{ round_limit: 0 }, false]);
});

test("a sea map drops the layout in Cities & Knights, and the classic island brings the host's choice back", () => {
  const map = { key: "map", default: "none", min_seats: 1, choices: choices("none", "fog") };
  const layout = { key: "layout", default: "spiral", min_seats: 1, choices: choices("spiral", "balanced") };
  const knights = gameOf("cities_knights", 8, map, layout);
  const chose = { layout: "balanced" };
  const atSea = changed({ variant: knights.id, seats: 4, options: chose }, { options: { map: "fog" } }, knights, chose);
  expect(atSea.options).toEqual({ map: "fog" });
  expect(changed(atSea, { options: { map: "none" } }, knights, chose).options).toEqual({ map: "none", ...chose });
});

test("a new lobby starts with the host's last choices", () => {
  remember(classic, "seating", { seats: 5 });
  remember(classic, "seating", { level: "hard" });
  remember(classic, "options", { points: 12 });
  remember(classic, "settings", { timer: "fast" });
  expect(rememberedLevel(classic, welcome)).toBe("hard");
  expect(rememberedLobby(classic, welcome)).toEqual({
    variant: "classic",
    seats: 5,
    options: { points: 12, extra_building: "paired" },
    settings: { ...USUAL_SETTINGS, timer: "fast" },
  });
});

test("stored choices that the server would refuse are ignored", () => {
  const usual = rememberedLobby(classic, welcome);
  remember(classic, "seating", { seats: 9, level: "gone" });
  remember(classic, "options", { points: 21, extra_building: "loaded", gone: true });
  remember(classic, "settings", { timer: "glacial", undo: "yes", gone: true });
  expect([rememberedLobby(classic, welcome), rememberedLevel(classic, welcome)]).toEqual([usual, "normal"]);

  writeStored("options.classic", "{not json");
  expect(rememberedLobby(classic, welcome)).toEqual(usual);
});

test("a player's map brings its own target, which stays behind when the map goes", () => {
  const map = { key: "map", default: "standard", min_seats: 1, choices: choices("standard", "lagoon") };
  const game = gameOf("classic", 6, { ...points, key: "points_to_win" }, map);
  const chose = { points_to_win: 8, map: "lagoon" };
  const own_map = { id: "a", version: 1 };
  const asked = changed({ variant: game.id, seats: 4, options: chose }, { own_map }, game, chose);
  expect(asked).toEqual({ variant: game.id, seats: 4, options: {}, own_map });
  expect(changed(asked, { seats: 3 }, game, chose)).toEqual({ ...asked, seats: 3 });

  const answered = { ...asked, options: { points_to_win: 12 } };
  expect(changed(answered, { seats: 3 }, game, chose).options).toEqual({ points_to_win: 12 });
  expect(changed(answered, { own_map: undefined }, game, chose).options.points_to_win).toBe(8);
});
