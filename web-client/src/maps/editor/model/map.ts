/** Reads a map's file, which is all that the editor holds of a map. */
import { edgesOf, hexesAt } from "../../../board/geometry";
import type { HexEntry, MapFile, PoolEntry } from "../../../protocol/generated";
import { isPlace } from "./grid";

export const USUAL_POINTS = 10;
export const NUMBERS = [2, 3, 4, 5, 6, 8, 9, 10, 11, 12];
export const TRADES = ["any", "lumber", "brick", "wool", "grain", "ore"] as const;
export const LAND_TERRAINS = ["forest", "hills", "pasture", "fields", "mountains", "desert", "gold"];

/** The server fills it. */
export const AUTOMATIC: PoolEntry = { terrains: [], numbers: [], automatic: true };

export function emptyMap(name: string): MapFile {
  return {
    format: "hexhold-map",
    version: 1,
    name,
    min_seats: 2,
    max_seats: 4,
    hexes: [],
    pools: [],
    spiral: false,
    harbors: [],
    harbor_pool: [],
    automatic_harbors: true,
    start: [],
    regions: [],
    points: USUAL_POINTS,
    fog: AUTOMATIC,
  };
}

/** A hex with no terrain is dealt one, and is drawn as land. */
export const isLand = (hex: HexEntry | undefined) =>
  hex !== undefined && hex.terrain !== "sea" && hex.terrain !== "fog";

export const takesNumber = (hex: HexEntry | undefined) => isLand(hex) && hex?.terrain !== "desert";

export const hexOf = ({ hexes }: Pick<MapFile, "hexes">, place: string) => hexes.find(({ at }) => at === place);

export const placesOf = (hexes: readonly HexEntry[]) => hexes.map(({ at }) => at).filter(isPlace);

export const landOf = ({ hexes }: Pick<MapFile, "hexes">) => placesOf(hexes.filter(isLand));

/** Whether an edge has land on one side, and sea or nothing on the other. */
export function isCoast(map: MapFile, edge: string): boolean {
  const dry = hexesAt(edge)
    .flatMap((at) => hexOf(map, at) ?? [])
    .filter(({ terrain }) => terrain !== "sea");
  return dry.length === 1 && isLand(dry[0]);
}

/** The edges of these hexes to which the harbour tool snaps. */
export function berthsAround(map: MapFile, hexes: readonly string[]): string[] {
  const hasHarbor = (edge: string) => map.harbors.some((harbor) => harbor.edge === edge);
  return [...new Set(hexes.flatMap(edgesOf))].filter((edge) => isCoast(map, edge) || hasHarbor(edge));
}

/** Writes keys in order, so that the text does not depend on how a value was put together. */
function canonical(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) =>
    part && typeof part === "object" && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
}

export const same = (a: unknown, b: unknown) => a === b || canonical(a) === canonical(b);

/** Whether two maps play alike, whatever they are called. */
export const playAlike = (a: MapFile, b: MapFile) => a === b || same({ ...a, name: "" }, { ...b, name: "" });
