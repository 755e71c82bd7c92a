import { Transform } from "../../art/Icon";
import { paintOf } from "../../art/pieces";
import { NumberToken, Shore, Tile } from "../../board/Island";
import { PlacedPiece } from "../../board/Piece";
import { terrains } from "../classic/looks";
import { MoonlitRobber, ruin } from "./art";

const HEXES = [
  ["-1,0", terrains.fields, 8],
  ["0,0", terrains.forest, 5],
  ["1,0", ruin],
  ["-2,1", terrains.pasture, 9],
  ["-1,1", terrains.hills, 4],
  ["0,1", ruin],
  ["1,1", ruin],
] as const;

export default function Picture() {
  const paint = paintOf("red");
  return (
    <>
      <rect x="-320" y="-160" width="640" height="320" fill="#3d3f86" stroke="none" />
      <path d="M-250-120h.1M-170-92h.1M-84-132h.1M96-112h.1M286-128h.1M-292-48h.1" stroke="#fff" strokeWidth="5" />
      <Transform x={-72} y={30} scale={0.78}>
        <Shore hexes={HEXES.map(([hex]) => hex)} />
        {HEXES.map(([hex, look, number]) => (
          <g key={hex}>
            <Tile hex={hex} look={look} />
            {number && <NumberToken hex={hex} number={number} />}
          </g>
        ))}
        <PlacedPiece kind="road" place="0,0,W" paint={paint} />
        <PlacedPiece kind="road" place="-1,1,NW" paint={paint} />
        <PlacedPiece kind="city" place="-1,1,N" paint={paint} />
      </Transform>
      <circle cx="222" cy="-18" r="92" fill="#ffe9b0" opacity=".16" stroke="none" />
      <Transform x={222} y={-18} scale={3.1}>
        <MoonlitRobber />
      </Transform>
    </>
  );
}
