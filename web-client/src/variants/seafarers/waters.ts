/** Names a place at sea or in the fog by its bearing from the nearest land: "the sea north of 6 ore". */
import { distance, kindOf, type Point, pointOf } from "../../board/geometry";
import type { Hex } from "../../protocol/types";
import { hexesBeside, isLand } from "../../table/model/land";
import type { Table } from "../../table/model/types";
import { placeInWords } from "../../table/text/phrases";
import { words } from "./wording";

/** Clockwise from the east, as angles run on the screen. */
const BEARINGS = ["e", "se", "s", "sw", "w", "nw", "n", "ne"] as const;

/** The land nearest to each place that has been asked about, since every move names every hex. */
const landmarks = new WeakMap<readonly Hex[], Map<string, string | undefined>>();

function landmarkOf(place: string, hexes: readonly Hex[]): string | undefined {
  const known = landmarks.get(hexes) ?? new Map<string, string | undefined>();
  landmarks.set(hexes, known);
  if (!known.has(place)) {
    const away = ({ at }: Hex) => Math.round(distance(pointOf(at), pointOf(place)));
    const land = hexes.filter(isLand);
    const least = Math.min(...land.map(away));
    known.set(place, land.find((hex) => away(hex) === least)?.at);
  }
  return known.get(place);
}

function bearingOf(from: Point, to: Point) {
  const turns = Math.atan2(to.y - from.y, to.x - from.x) / (2 * Math.PI);
  return BEARINGS.at(Math.round(turns * BEARINGS.length)) ?? "n";
}

export function nameOfWater(place: string, table: Table): string {
  const { hexes } = table.view.board;
  const isFog = kindOf(place) === "hex" && hexesBeside(place, hexes)[0]?.terrain === "fog";
  const water = isFog ? words.theFog : words.theSea;
  const landmark = landmarkOf(place, hexes);
  if (!landmark) return water;
  const bearing = words.bearings[bearingOf(pointOf(landmark), pointOf(place))];
  return words.water(water, bearing, placeInWords(landmark, table));
}
