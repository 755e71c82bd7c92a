import { Transform } from "../../art/Icon";
import { paintOf } from "../../art/pieces";
import { NumberToken, Shore, Tile } from "../../board/Island";
import { Figure, PlacedPiece } from "../../board/Piece";
import { robber, terrains } from "./looks";

const HEXES = [
  ["0,-1", terrains.forest, 11],
  ["1,-1", terrains.mountains, 6],
  ["-1,0", terrains.hills, 5],
  ["0,0", terrains.fields, 8],
  ["1,0", terrains.pasture, 9],
  ["-1,1", terrains.pasture, 4],
  ["0,1", terrains.forest, 10],
] as const;

const PIECES = [
  ["road", "0,0,NW", "red"],
  ["road", "0,0,W", "red"],
  ["road", "0,1,NE", "blue"],
  ["road", "1,1,NW", "orange"],
  ["road", "-1,1,W", "white"],
  ["road", "1,0,NW", "purple"],
  ["city", "0,0,N", "red"],
  ["settlement", "-1,1,N", "red"],
  ["settlement", "0,1,N", "blue"],
  ["city", "1,1,N", "orange"],
  ["settlement", "-2,2,N", "white"],
  ["settlement", "1,0,N", "purple"],
] as const;

/** A small decorative island for the home page. */
export function Showcase({ scale = 1 }: { scale?: number }) {
  return (
    <Transform scale={scale}>
      <Shore hexes={HEXES.map(([hex]) => hex)} />
      {HEXES.map(([hex, look, number]) => (
        <g key={hex}>
          <Tile hex={hex} look={look} />
          <NumberToken hex={hex} number={number} />
        </g>
      ))}
      {PIECES.map(([kind, place, color]) => (
        <PlacedPiece key={place} kind={kind} place={place} paint={paintOf(color)} />
      ))}
      <Figure hex="0,1" art={robber.art} label={robber.name} />
    </Transform>
  );
}
