import { Transform } from "../../art/Icon";
import { City, paintOf } from "../../art/pieces";
import { Shore, Tile } from "../../board/Island";
import { terrains } from "../classic/looks";
import { Longship } from "./art/barbarians";
import { Tower, Wall } from "./art/buildings";
import { Knight } from "./art/knights";
import { TRACK_COLORS } from "./art/tracks";

const HEXES = [
  ["-2,-1", terrains.fields],
  ["-1,-1", terrains.forest],
  ["0,-1", terrains.mountains],
  ["-2,0", terrains.forest],
  ["-1,0", terrains.pasture],
  ["0,0", terrains.fields],
  ["-3,1", terrains.mountains],
  ["-2,1", terrains.hills],
  ["-1,1", terrains.forest],
  ["-3,0", terrains.pasture],
] as const;

export default function Picture() {
  const [red, blue] = [paintOf("red"), paintOf("blue")];
  return (
    <>
      <rect x="-320" y="-160" width="640" height="320" fill="#276f9e" stroke="none" />
      <path
        d="M130 128q10 10 20 0 10 10 20 0M120-116q10 10 20 0 10 10 20 0M250-96q10 10 20 0 10 10 20 0"
        fill="none"
        stroke="#8fc3e4"
        strokeWidth="4"
      />
      <Transform x={-20} scale={0.72}>
        <Shore hexes={HEXES.map(([hex]) => hex)} />
        {HEXES.map(([hex, look]) => (
          <Tile key={hex} hex={hex} look={look} />
        ))}
      </Transform>
      <Transform x={-150} y={30} scale={1.8}>
        <Tower color={TRACK_COLORS.trade} foot={0} />
        <Transform scale={1.35}>
          <City paint={red} />
        </Transform>
        <Wall paint={red} />
      </Transform>
      <Transform x={30} y={-38} scale={1.45}>
        <Knight paint={blue} strength={2} active />
      </Transform>
      <Transform x={-20} y={72} scale={1.75}>
        <Knight paint={red} strength={3} active />
      </Transform>
      <g transform="translate(170 -14) rotate(5) scale(-3.2 3.2)" strokeWidth="1.4">
        <Longship />
        <path d="M-28 18q5 5 10 1t10 0 10 0 10 0 10 0 8-2" fill="none" stroke="#fff" strokeWidth="2.6" />
      </g>
    </>
  );
}
