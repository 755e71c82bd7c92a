import { Transform } from "../../art/Icon";
import { paintOf } from "../../art/pieces";
import { at } from "../../board/geometry";
import { Shore, Tile } from "../../board/Island";
import { PlacedPiece } from "../../board/Piece";
import { terrains } from "../classic/looks";
import { PirateShip, Ship } from "./art/ships";
import { FogBank, GOLD_FIELD } from "./art/terrain";

const HEXES = [
  ["-2,-1", terrains.pasture],
  ["-2,0", terrains.forest],
  ["-3,1", terrains.hills],
  ["2,0", GOLD_FIELD],
  ["2,1", terrains.forest],
] as const;

export default function Picture() {
  return (
    <>
      <rect x="-320" y="-160" width="640" height="320" fill="#1c86b8" stroke="none" />
      <path
        d="M-130 120q10 10 20 0 10 10 20 0M-110-110q10 10 20 0 10 10 20 0M70 128q10 10 20 0 10 10 20 0"
        fill="none"
        stroke="#8fd3ee"
        strokeWidth="4"
      />
      <Transform scale={0.72}>
        <Shore hexes={HEXES.map(([hex]) => hex)} />
        {HEXES.map(([hex, look]) => (
          <Tile key={hex} hex={hex} look={look} />
        ))}
        <PlacedPiece kind="settlement" place="-2,1,N" paint={paintOf("red")} />
        <g transform={at({ x: 400, y: -190 })}>
          <FogBank />
        </g>
      </Transform>
      <Transform x={105} y={-92} scale={2}>
        <PirateShip />
      </Transform>
      <Transform x={-15} y={58} scale={2.7} turn={-4}>
        <Ship paint={paintOf("red")} />
        <path d="M-42 14q8 8 17 2t17 0 17 0 17 0 14-3" fill="none" stroke="#fff" strokeWidth="4" />
      </Transform>
    </>
  );
}
