/** The tools, what each offers to choose from, and the edit that it makes. */
import { nearest, type Point } from "../../../board/geometry";
import type { MapFile } from "../../../protocol/generated";
import { erase, markZone, paint, pinNumber, removeHarbor, toggleFigure, toggleHarbor } from "./edits";
import { hexAt, neighboursOf } from "./grid";
import { berthsAround, hexOf, LAND_TERRAINS, NUMBERS, TRADES } from "./map";

/** Each tool's key, in the order of the buttons. */
export const TOOL_KEYS = {
  land: "l",
  sea: "s",
  fog: "f",
  number: "n",
  harbor: "h",
  figure: "r",
  zone: "a",
  erase: "e",
};
export type Tool = keyof typeof TOOL_KEYS;
export const TOOLS = Object.keys(TOOL_KEYS) as Tool[];

/** The choice that pins nothing. */
export const DEALT = "dealt";
export const REMOVE = "remove";

/** How far from a coast a tap still means it, in the board's units. */
const SNAP = 130;

export interface Brush {
  tool: Tool;
  /** One of the tool's choices, if it has any. */
  choice?: string;
  /** The pool that deals to what is painted. */
  pool: number;
}

/** The zones end with a region that the map does not have yet. */
export function choicesOf(tool: Tool, map: MapFile): string[] {
  const choices: Partial<Record<Tool, string[]>> = {
    land: [DEALT, ...LAND_TERRAINS],
    number: [...NUMBERS.map(String), DEALT],
    harbor: [DEALT, ...TRADES, REMOVE],
    figure: ["robber", "pirate"],
    zone: ["start", ...[...map.regions.keys(), map.regions.length].map(String)],
  };
  return choices[tool] ?? [];
}

/** The others place one thing at a time, and a drag with them moves the view. */
export const paintsStrokes = (tool: Tool) => tool !== "harbor" && tool !== "figure";

/** The hex or edge that a tap means. */
export function placeAt(map: MapFile, { tool, choice }: Brush, point: Point): string | undefined {
  const hex = hexAt(point);
  if (tool !== "harbor") return hex;
  const edges =
    choice === REMOVE ? map.harbors.map(({ edge }) => edge) : berthsAround(map, [hex, ...neighboursOf(hex)]);
  return nearest(edges, point, SNAP);
}

/** As much of a stroke as keeps the map within a number of hexes. */
export function withinLimit(map: MapFile, { tool }: Brush, places: readonly string[], most: number): string[] {
  let room = ["land", "sea", "fog"].includes(tool) ? most - map.hexes.length : places.length;
  return places.filter((place) => hexOf(map, place) || room-- > 0);
}

/** Returns the same object if the brush changes nothing. */
export function applied(map: MapFile, { tool, choice, pool }: Brush, places: readonly string[]): MapFile {
  const [first] = places;
  const pinned = choice === DEALT ? undefined : choice;
  if (first === undefined) return map;
  switch (tool) {
    case "land":
      return paint(map, places, pinned, pool);
    case "sea":
    case "fog":
      return paint(map, places, tool, pool);
    case "number":
      return pinNumber(map, places, pinned ? Number(pinned) : undefined, pool);
    case "harbor":
      return choice === REMOVE ? removeHarbor(map, first) : toggleHarbor(map, first, pinned);
    case "figure":
      return toggleFigure(map, choice === "pirate" ? "pirate" : "robber", first);
    case "zone":
      return markZone(map, places, choice === "start" ? choice : Number(choice));
    case "erase":
      return erase(map, places);
  }
}
