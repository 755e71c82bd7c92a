import { Transform } from "../../art/Icon";
import { paintOf } from "../../art/pieces";
import { Shore, Tile } from "../../board/Island";
import { PlacedPiece } from "../../board/Piece";
import { terrains } from "../classic/looks";
import { Horseman, LiftOff } from "./art";

const HEXES = [
  ["-1,1", terrains.fields],
  ["0,1", terrains.forest],
  ["-2,1", terrains.hills],
  ["1,1", terrains.mountains],
] as const;

const PIECES = [
  ["road", "-1,1,NE", "red"],
  ["road", "0,1,NW", "blue"],
  ["city", "-1,1,N", "red"],
  ["settlement", "0,1,N", "blue"],
] as const;

const STARS = "M-280-120h.1M-130-130h.1M-70-70h.1M20-135h.1M190-125h.1M270-70h.1M230-10h.1M-290-10h.1M-110-20h.1";

export default function Picture() {
  return (
    <>
      <rect x="-320" y="-160" width="640" height="320" fill="#33276b" stroke="none" />
      <path d={STARS} stroke="#fff" strokeWidth="6" />
      <circle cx="-195" cy="-45" r="78" fill="#f08a6c" stroke="none" />
      <Transform x={-195} y={-45} scale={2.5}>
        <Horseman />
      </Transform>
      <Transform y={15} scale={0.82}>
        <Shore hexes={HEXES.map(([hex]) => hex)} />
        {HEXES.map(([hex, look]) => (
          <Tile key={hex} hex={hex} look={look} />
        ))}
        {PIECES.map(([kind, place, color]) => (
          <PlacedPiece key={place} kind={kind} place={place} paint={paintOf(color)} />
        ))}
      </Transform>
      <Transform x={165} y={-62} scale={3.6}>
        <LiftOff />
      </Transform>
    </>
  );
}
