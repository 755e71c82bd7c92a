import "./war.css";
import { Transform } from "../../art/Icon";
import { paintOf } from "../../art/pieces";
import { at, hexPath } from "../../board/geometry";
import { Shore, Tile } from "../../board/Island";
import { PlacedPiece } from "../../board/Piece";
import { terrains } from "../classic/looks";
import { Cloud, Rocket, Trefoil } from "./art";
import { mountains } from "./looks";

const HEXES = [
  ["-2,1", terrains.forest],
  ["-1,1", mountains],
  ["0,1", terrains.pasture],
  ["1,1", terrains.fields],
  ["0,0", terrains.hills],
] as const;

export default function Picture() {
  return (
    <>
      <rect x="-320" y="-160" width="640" height="320" fill="#1d3a45" stroke="none" />
      {[250, 190, 130].map((radius) => (
        <circle key={radius} cy="-10" r={radius} fill="#ff8a3c" fillOpacity=".2" stroke="none" />
      ))}
      <Transform y={20} scale={0.72}>
        <Shore hexes={HEXES.map(([hex]) => hex)} />
        {HEXES.map(([hex, look]) => (
          <Tile key={hex} hex={hex} look={look} />
        ))}
        <path className="fallout" d={hexPath(90)} />
        <g transform={at("0,1")}>
          <path className="fallout" d={hexPath(90)} />
          <Transform y={-20} scale={1.6}>
            <Trefoil />
          </Transform>
        </g>
        <PlacedPiece kind="city" place="-1,0,S" paint={paintOf("red")} />
        <PlacedPiece kind="settlement" place="1,0,S" paint={paintOf("blue")} />
      </Transform>
      <Transform y={-42} scale={4.4}>
        <Cloud />
      </Transform>
      <path
        d="M-320-130Q-260-125-225-85M320-140Q255-130 222-80"
        fill="none"
        stroke="#fff"
        strokeOpacity=".4"
        strokeWidth="9"
      />
      <Transform x={-205} y={-58} scale={2} turn={-36}>
        <Rocket paint={paintOf("blue")} />
      </Transform>
      <Transform x={205} y={-52} scale={2} turn={32}>
        <Rocket paint={paintOf("red")} />
      </Transform>
    </>
  );
}
