import "../../../variants/seafarers/seafarers.css";
import { memo } from "react";
import { Rim } from "../../../art/Rim";
import { coastPath } from "../../../board/coast";
import { at, hexPath, pointOf } from "../../../board/geometry";
import { berthOf, Harbor, waterAt } from "../../../board/Harbor";
import { NUMBER, NumberToken, Shore, Tiles } from "../../../board/Island";
import { Figure } from "../../../board/Piece";
import type { HexEntry, MapFile } from "../../../protocol/generated";
import { harborRate } from "../../../table/text/phrases";
import { robber as robberLook } from "../../../variants/classic/looks";
import { PirateShip } from "../../../variants/seafarers/art/ships";
import { Quay } from "../../../variants/seafarers/Quay";
import { terrainLook, tradeLook } from "../looks";
import { isPlace } from "../model/grid";
import { isLand, landOf, placesOf, TRADES, takesNumber } from "../model/map";
import { poolLetter } from "../model/pools";
import { words } from "../wording";

const kindOfTile = ({ terrain, pool = 0 }: HexEntry) => terrain ?? `${pool}`;

function Terrain({ hexes }: { hexes: readonly HexEntry[] }) {
  const samples = new Map(hexes.map((hex) => [kindOfTile(hex), hex]));
  return [...samples].map(([kind, { terrain, pool }]) => (
    <Tiles
      key={kind}
      hexes={placesOf(hexes.filter((hex) => kindOfTile(hex) === kind))}
      look={terrainLook(terrain, pool)}
    />
  ));
}

/** A pinned number, or the blank where one will be dealt. On a map of several pools, the pool's letter shows too. */
function Token({ hex, lettered }: { hex: HexEntry; lettered: boolean }) {
  const letter = lettered && hex.pool !== undefined && poolLetter(hex.pool);
  if (!hex.number && !takesNumber(hex)) return null;
  return (
    <>
      {hex.number && <NumberToken hex={hex.at} number={hex.number} />}
      {(!hex.number || letter) && (
        <g className="blank-token" transform={`${at(hex.at)} translate(0 ${hex.number ? -38 : NUMBER.y})`}>
          <circle r="28" />
          <text y="13">{letter || "?"}</text>
        </g>
      )}
    </>
  );
}

function Harbors({ map }: { map: Drawn }) {
  const land = landOf(map);
  const harbors = map.harbors.filter(({ edge }) => isPlace(edge));
  const waters = harbors.map(({ edge }) => waterAt(edge, land));
  const Sign = map.hexes.some(({ terrain }) => terrain === "sea") ? Quay : Harbor;
  return harbors.map(({ edge, trade }, index) => {
    const known = TRADES.find((one) => one === trade);
    const { art, name } = tradeLook(trade);
    return (
      <Sign
        key={edge}
        edge={edge}
        berth={berthOf(edge, land)}
        crowded={waters.some((water, other) => other !== index && water === waters[index])}
        Good={art}
        rate={known ? harborRate(known, undefined) : "?"}
        label={name}
      />
    );
  });
}

type Drawn = Pick<MapFile, "hexes" | "harbors" | "robber" | "pirate">;

/** Draws a map as it is being edited, or one deal of it as a game would. */
export const Drawing = memo(function Drawing({ map, isDealt }: { map: Drawn; isDealt: boolean }) {
  const hexes = [...new Map(map.hexes.filter((hex) => isPlace(hex.at)).map((hex) => [hex.at, hex])).values()];
  const of = (terrain: string) => hexes.filter((hex) => hex.terrain === terrain);
  const lettered = hexes.some(({ pool }) => pool);
  const { robber, pirate } = map;
  return (
    <g>
      {!isDealt && <Terrain hexes={of("sea")} />}
      {isDealt && of("sea").length > 0 && (
        <>
          <path className="charted-sea" d={coastPath(placesOf(hexes))} />
          <path
            className="sea-lanes"
            d={of("sea")
              .map((hex) => hexPath(100, pointOf(hex.at)))
              .join("")}
          />
        </>
      )}
      <Shore hexes={landOf(map)} />
      <Terrain hexes={hexes.filter(isLand)} />
      <Terrain hexes={of("fog")} />
      <Harbors map={map} />
      {hexes.map((hex) => (
        <g key={hex.at} data-hex={hex.at} data-terrain={hex.terrain ?? "dealt"}>
          <Token hex={hex} lettered={lettered} />
        </g>
      ))}
      {robber && isPlace(robber) && <Figure hex={robber} art={robberLook.art} label={words.figures.robber} />}
      {pirate && isPlace(pirate) && (
        <g className="pirate" transform={`${at(pirate)} scale(2.2)`}>
          <title>{words.figures.pirate}</title>
          <Rim>
            <PirateShip />
          </Rim>
        </g>
      )}
    </g>
  );
});
