/** Puts a place of the map into words, for a screen reader. */
import { edgesOf } from "../../../board/geometry";
import type { MapFile, MapProblem } from "../../../protocol/generated";
import { translate } from "../../../wording/server";
import { poolName, terrainLook, tradeLook } from "../looks";
import { hexOf } from "../model/map";
import { words } from "../wording";

export function describe(map: MapFile, problems: readonly MapProblem[], at: string, edge?: string): string {
  const hex = hexOf(map, at);
  const region = map.regions.findIndex((hexes) => hexes.includes(at));
  const sides = edgesOf(at);
  const harborAt = (side: string) => map.harbors.find((harbor) => harbor.edge === side);
  const told = edge ? [edge] : sides.filter(harborAt);
  const parts = [
    hex ? terrainLook(hex.terrain).name : words.nothingHere,
    hex?.number,
    hex?.pool !== undefined && map.pools.length > 1 && poolName(hex.pool),
    map.robber === at && words.figures.robber,
    map.pirate === at && words.figures.pirate,
    map.start.includes(at) && words.setUp,
    region >= 0 && words.region(region + 1),
    ...told.map((side) => {
      const harbor = harborAt(side);
      return `${words.sides[sides.indexOf(side)]}: ${harbor ? tradeLook(harbor.trade).name : words.noHarbor}`;
    }),
    ...problems.filter(({ places }) => places.includes(edge ?? at)).map(({ text }) => translate(text)),
  ];
  return `${at}: ${parts.filter(Boolean).join(", ")}`;
}
