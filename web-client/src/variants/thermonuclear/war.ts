/** Reads this game's part of the view. */
import { cornersOf, hexesAt } from "../../board/geometry";
import type { Extra, View } from "../../protocol/generated";

export type War = Extract<Extra, { type: "war_report" }>;
export type Warhead = Pick<War["in_air"][number], "hex" | "kind">;

export function warOf({ view }: { view: View }): War {
  if (view.extra?.type !== "war_report") throw new Error("This is no game of Thermonuclear Warfare.");
  return view.extra;
}

/** Whether the players are still in the classic game that can come before the war. */
export function isClassicGame(table: { view: View }): boolean {
  return warOf(table).era === "classic_game";
}

export function isWrathful({ climate }: War): boolean {
  return climate.irradiated.length === climate.wrath_at;
}

/** The land under a missile's blast. */
export function blastOf({ hex, kind }: Warhead, view: View): string[] {
  const reached = kind === warOf({ view }).wide_missile ? cornersOf(hex).flatMap(hexesAt) : [hex];
  return view.board.hexes.filter(({ at, terrain }) => terrain !== "sea" && reached.includes(at)).map(({ at }) => at);
}

export interface Threat {
  seat: number;
  settlements: string[];
  cities: string[];
}

/** The buildings beside these missiles' blasts, by owner. */
export function threatsOf(warheads: readonly Warhead[], view: View): Threat[] {
  const corners = warheads.flatMap((warhead) => blastOf(warhead, view)).flatMap(cornersOf);
  const exposed = (buildings: readonly string[]) => buildings.filter((corner) => corners.includes(corner));
  return view.players
    .map(({ settlements, cities }, seat) => ({ seat, settlements: exposed(settlements), cities: exposed(cities) }))
    .filter(({ settlements, cities }) => settlements.length + cities.length > 0);
}

/** How many hexes will be irradiated once these missiles have landed, unless the sea rises first. */
export function falloutAfter(warheads: readonly Warhead[], view: View): number {
  const hexes = [...warOf({ view }).climate.irradiated, ...warheads.flatMap((warhead) => blastOf(warhead, view))];
  return view.board.hexes.filter(({ at, number }) => number !== undefined && hexes.includes(at)).length;
}
