/** Changes to a map. They tidy up after themselves, but whether the result can be played is the server's to say. */
import { coastsOf } from "../../../board/coast";
import { edgesOf, endsOf, hexesAt } from "../../../board/geometry";
import type { HarborEntry, HexEntry, MapFile } from "../../../protocol/generated";
import { ringAround } from "./grid";
import { AUTOMATIC, hexOf, isCoast, isLand, landOf, placesOf, same, takesNumber, USUAL_POINTS } from "./map";
import { refilled } from "./pools";

export type Figure = "robber" | "pirate";
/** Where set-up may go, or a position in `regions`. */
export type Zone = "start" | number;

const bears = (figure: Figure, hex: HexEntry | undefined) =>
  figure === "robber" ? isLand(hex) : hex?.terrain === "sea";

/** Takes away whatever stood on the changed hexes and has lost its ground. */
function tidied(map: MapFile, changed: ReadonlySet<string>): MapFile {
  const staysLand = (at: string) => !changed.has(at) || isLand(hexOf(map, at));
  const standing = (figure: Figure) => {
    const at = map[figure];
    return at && changed.has(at) && !bears(figure, hexOf(map, at)) ? undefined : at;
  };
  return {
    ...map,
    harbors: map.harbors.filter(({ edge }) => !hexesAt(edge).some((at) => changed.has(at)) || isCoast(map, edge)),
    robber: standing("robber"),
    pirate: standing("pirate"),
    start: map.start.filter(staysLand),
    regions: map.regions.map((region) => region.filter(staysLand)).filter((region) => region.length > 0),
  };
}

function repainted(
  map: MapFile,
  places: readonly string[],
  change: (at: string, old: HexEntry | undefined) => HexEntry | undefined,
): MapFile {
  const hexes = new Map(map.hexes.map((hex) => [hex.at, hex]));
  const changed = new Set<string>();
  for (const at of places) {
    const hex = change(at, hexes.get(at));
    if (same(hex, hexes.get(at))) continue;
    changed.add(at);
    if (hex) hexes.set(at, hex);
    else hexes.delete(at);
  }
  if (changed.size === 0) return map;
  const needsPool = [...changed].some((at) => hexes.get(at)?.pool === map.pools.length);
  const pools = needsPool ? [...map.pools, AUTOMATIC] : map.pools;
  const addsSea = [...changed].some((at) => hexes.get(at)?.terrain === "sea");
  const points = map.points ?? (addsSea ? USUAL_POINTS : undefined);
  return refilled(map, tidied({ ...map, hexes: [...hexes.values()], pools, points }, changed));
}

/** Keeps the number and the pool only where the hex has a use for them. */
function trimmed({ at, terrain, number, pool }: HexEntry): HexEntry {
  if (!takesNumber({ at, terrain })) return { at, terrain };
  return { at, terrain, number, pool: terrain && number ? undefined : pool };
}

/** With no terrain it paints land that `pool` deals. A pool past the last is a new one. */
export function paint(map: MapFile, places: readonly string[], terrain: string | undefined, pool: number): MapFile {
  const chosen = Math.min(pool, map.pools.length);
  return repainted(map, places, (at, old) =>
    terrain && terrain === old?.terrain
      ? old
      : trimmed({ at, terrain, number: old?.number, pool: terrain ? (old?.pool ?? chosen) : chosen }),
  );
}

/** With no number it unpins. */
export function pinNumber(map: MapFile, places: readonly string[], number: number | undefined, pool: number): MapFile {
  const chosen = Math.min(pool, map.pools.length);
  return repainted(map, places, (_, old) =>
    old && old.number !== number && (takesNumber(old) || !number)
      ? trimmed({ ...old, number, pool: old.pool ?? chosen })
      : old,
  );
}

function withHarbors(map: MapFile, harbors: HarborEntry[]): MapFile {
  return same(harbors, map.harbors) ? map : refilled(map, { ...map, harbors });
}

/** Where there is no hex, it erases the boat that lies there. */
export function erase(map: MapFile, places: readonly string[]): MapFile {
  const open = places.filter((at) => !hexOf(map, at));
  const harbors = map.harbors.filter(({ edge }) => !hexesAt(edge).some((at) => open.includes(at)));
  return repainted(withHarbors(map, harbors), places, () => undefined);
}

export function removeHarbor(map: MapFile, edge: string): MapFile {
  return withHarbors(
    map,
    map.harbors.filter((harbor) => harbor.edge !== edge),
  );
}

/** With no trade, one is dealt. Placing the same harbour again takes it away. */
export function toggleHarbor(map: MapFile, edge: string, trade: string | undefined): MapFile {
  if (map.harbors.some((harbor) => harbor.edge === edge && harbor.trade === trade)) return removeHarbor(map, edge);
  return withHarbors(map, [...map.harbors.filter((harbor) => harbor.edge !== edge), { edge, trade }]);
}

export function toggleFigure(map: MapFile, figure: Figure, at: string): MapFile {
  if (map[figure] === at) return { ...map, [figure]: undefined };
  return bears(figure, hexOf(map, at)) ? { ...map, [figure]: at } : map;
}

/** A map that has no bonus gets this one with its first region, which would otherwise do nothing. */
const FIRST_BONUS = 2;

/** A stroke that begins inside the zone takes land out of it, and any other adds land. A hex is in one region at most. */
export function markZone(map: MapFile, places: readonly string[], zone: Zone): MapFile {
  const marked = (zone === "start" ? map.start : map.regions[zone]) ?? [];
  const touched = places.filter((at) => isLand(hexOf(map, at)) || marked.includes(at));
  if (touched[0] === undefined) return map;
  const without = (hexes: readonly string[]) => hexes.filter((at) => !touched.includes(at));
  const adds = !marked.includes(touched[0]);
  const hexes = adds ? [...new Set([...marked, ...touched])] : without(marked);
  if (zone === "start") return { ...map, start: hexes };
  const regions = map.regions.map((region) => (adds ? without(region) : region));
  regions[Math.min(zone, regions.length)] = hexes;
  const bonus = map.bonus ?? (map.regions.length === 0 ? FIRST_BONUS : undefined);
  return { ...map, bonus, regions: regions.filter((region) => region.length > 0) };
}

export function surroundWithSea(map: MapFile): MapFile {
  const shore = placesOf(map.hexes.filter(({ terrain }) => terrain !== "sea"));
  return paint(
    map,
    ringAround(shore).filter((at) => !hexOf(map, at)),
    "sea",
    0,
  );
}

/** The standard island has nine harbours on thirty edges. A long coast gets no more than a dozen. */
const HARBORS = { edgesApart: 30 / 9, most: 12 };

/** Replaces the harbours with dealt ones, evenly spaced along every coast. */
export function spreadHarbors(map: MapFile): MapFile {
  const land = landOf(map);
  const coast = land.flatMap(edgesOf).filter((edge) => isCoast(map, edge));
  const joins = (edge: string, corners: (string | undefined)[]) => endsOf(edge).every((end) => corners.includes(end));
  const inOrder = coastsOf(land).flatMap((loop) =>
    loop.flatMap((corner, step) => coast.find((edge) => joins(edge, [corner, loop[(step + 1) % loop.length]])) ?? []),
  );
  const count = Math.min(HARBORS.most, Math.round(inOrder.length / HARBORS.edgesApart));
  const edges = Array.from(
    { length: count },
    (_, step) => inOrder[Math.floor((step * inOrder.length) / count)] ?? [],
  ).flat();
  const apart = edges.filter(
    (edge, step) => !edges.slice(0, step).some((other) => endsOf(other).some((end) => endsOf(edge).includes(end))),
  );
  return withHarbors(
    map,
    apart.map((edge) => ({ edge })),
  );
}
