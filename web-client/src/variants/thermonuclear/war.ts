/** Reads this game's part of the view. */
import { cornersOf } from "../../board/geometry";
import type { Extra, View } from "../../protocol/generated";
import { olderIrradiable, olderTargets } from "./olderViews";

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
  const { targets = olderTargets(view), wide_missile } = warOf({ view });
  const target = targets.find((candidate) => candidate.hex === hex);
  return (kind === wide_missile ? target?.wide_blast : target?.blast) ?? [];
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

/** How many hexes will be irradiated once the missiles in the air and these `shots` have landed, barring a flood. */
export function falloutAfter(shots: readonly Warhead[], view: View): number {
  const { climate, in_air, fallout_forecast, irradiable = olderIrradiable(view) } = warOf({ view });
  const struckBy = (warheads: readonly Warhead[]) => warheads.flatMap((warhead) => blastOf(warhead, view));
  const forecast = fallout_forecast ?? [...climate.irradiated, ...struckBy(in_air)];
  const hexes = [...forecast, ...struckBy(shots)];
  return irradiable.filter((hex) => hexes.includes(hex)).length;
}

/** Whether the coast sinks once the missiles in the air and these `shots` have landed. */
export function floodsAfter(shots: readonly Warhead[], view: View): boolean {
  return falloutAfter(shots, view) >= warOf({ view }).climate.flood_at;
}
