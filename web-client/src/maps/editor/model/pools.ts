/** What a map deals from: its pools, the fog and the harbours. */
import type { MapFile, PoolEntry } from "../../../protocol/generated";
import { AUTOMATIC, same } from "./map";

/** A position in the file's `pools`, or one of the two pools that have fields of their own. */
export type PoolId = number | "fog" | "harbors";

/** A, B, and after Z, A2. */
export function poolLetter(pool: number): string {
  return String.fromCharCode(65 + (pool % 26)) + (pool < 26 ? "" : Math.floor(pool / 26) + 1);
}

/** The harbours' trades stand in for terrains. */
export function poolOf(map: MapFile, id: PoolId): PoolEntry {
  if (id === "harbors") return { terrains: map.harbor_pool, numbers: [], automatic: map.automatic_harbors };
  return id === "fog" ? map.fog : (map.pools[id] ?? AUTOMATIC);
}

export function withPool(map: MapFile, id: PoolId, pool: PoolEntry): MapFile {
  if (id === "harbors") return { ...map, harbor_pool: pool.terrains, automatic_harbors: pool.automatic };
  if (id === "fog") return { ...map, fog: pool };
  // A spiral is an order of the very numbers that the map came with.
  const spiral = map.spiral && same(pool.numbers, map.pools[id]?.numbers);
  return { ...map, spiral, pools: map.pools.map((other, position) => (position === id ? pool : other)) };
}

/** The hexes or edges that a pool deals to. */
export function dealtBy(map: MapFile, id: PoolId): string[] {
  if (id === "harbors") return map.harbors.flatMap(({ edge, trade }) => (trade ? [] : [edge]));
  return map.hexes.filter((hex) => (id === "fog" ? hex.terrain === "fog" : hex.pool === id)).map(({ at }) => at);
}

export function poolIds(map: MapFile): PoolId[] {
  return [...map.pools.keys(), "fog", "harbors"];
}

export function withCount<Item>(items: readonly Item[], item: Item, count: number): Item[] {
  let kept = 0;
  const rest = items.filter((other) => other !== item || ++kept <= count);
  return [...rest, ...Array<Item>(Math.max(0, count - kept)).fill(item)];
}

/** What a pool has to deal, wherever its places lie. */
function demandOn(map: MapFile, id: PoolId): unknown {
  if (typeof id !== "number") return dealtBy(map, id).length;
  return map.hexes.flatMap(({ pool, terrain, number }) => (pool === id ? [`${terrain} ${number}`] : [])).sort();
}

/** Whether filling a pool anew would undo a choice: the player's, or the shape of a map that deals its sea or its ports. */
function isDeliberate(map: MapFile, id: PoolId): boolean {
  const { automatic, terrains } = poolOf(map, id);
  if (automatic !== undefined) return !automatic;
  if (id === "harbors") return terrains.length > dealtBy(map, id).length;
  return id !== "fog" && terrains.includes("sea");
}

/** Leaves it to the server to fill the pools that an edit has invalidated, and drops those at the end that deal nothing. */
export function refilled(before: MapFile, after: MapFile): MapFile {
  let map = after;
  for (const id of poolIds(after)) {
    const isUpset = !same(demandOn(before, id), demandOn(after, id));
    const isSpent = id !== "harbors" && dealtBy(after, id).length === 0;
    // An automatic pool is balanced against whatever is pinned, anywhere on the map.
    const refills = poolOf(after, id).automatic || (isUpset && (isSpent || !isDeliberate(before, id)));
    if (refills) map = withPool(map, id, AUTOMATIC);
  }
  const used = Math.max(-1, ...map.hexes.map(({ pool }) => pool ?? -1)) + 1;
  return { ...map, pools: map.pools.slice(0, used) };
}

/** The pools that came with the map, and that an edit has made automatic. */
export function newlyAutomatic(before: MapFile, after: MapFile): PoolId[] {
  return poolIds(before).filter((id) => {
    const { automatic, terrains, numbers } = poolOf(before, id);
    const hadContents = terrains.length + numbers.length > 0;
    return !automatic && hadContents && poolOf(after, id).automatic && dealtBy(after, id).length > 0;
  });
}
