import { Transform } from "../../art/Icon";
import { paintOf } from "../../art/pieces";
import { NumberToken, Tile } from "../../board/Island";
import { PlacedPiece } from "../../board/Piece";
import { terrains } from "../classic/looks";
import { lake, RingedWorld, Saucer } from "./art";
import { FOLK_ART } from "./folks";

const STARS = "M-290-120h.1M-180-135h.1M-120-95h.1M130-130h.1M295-40h.1M170-70h.1M-300-30h.1M60-145h.1M-50-140h.1";
const POSTS = [
  [FOLK_ART.green, -258, 96],
  [FOLK_ART.merchants, -200, -8],
  [FOLK_ART.scientists, 200, -8],
  [FOLK_ART.diplomats, 258, 96],
] as const;

export default function Picture() {
  return (
    <>
      <rect x="-320" y="-160" width="640" height="320" fill="#2a1a5e" stroke="none" />
      <path d={STARS} stroke="#fff" strokeWidth="5" />
      <circle cy="230" r="300" fill="#5b3fae" stroke="#8d6ff0" strokeOpacity=".45" strokeWidth="22" />
      <Transform x={245} y={-105} scale={2.2}>
        <RingedWorld />
      </Transform>
      <Transform x={-70} y={-100} scale={1.7} turn={-12}>
        <Saucer color="#35d6a4" />
      </Transform>
      <Transform y={130} scale={0.74}>
        <Tile hex="0,-1" look={terrains.mountains} />
        <Tile hex="1,-1" look={terrains.fields} />
        <Tile hex="-1,0" look={terrains.forest} />
        <Tile hex="0,0" look={lake} />
        <Tile hex="1,0" look={terrains.hills} />
        <NumberToken hex="0,-1" number={6} />
        <NumberToken hex="1,-1" number={9} />
        <PlacedPiece kind="city" place="-1,0,N" paint={paintOf("white")} />
        <PlacedPiece kind="settlement" place="1,0,N" paint={paintOf("red")} />
      </Transform>
      {POSTS.map(([folk, x, y]) => (
        <Transform key={folk.color} x={x} y={y} scale={1.55}>
          <circle r="29" fill={folk.shade} stroke={folk.color} strokeWidth="4" />
          <folk.art />
        </Transform>
      ))}
    </>
  );
}
