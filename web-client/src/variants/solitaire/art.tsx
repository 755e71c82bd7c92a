import { Transform } from "../../art/Icon";
import { Robber } from "../../art/pieces";
import type { TerrainLook } from "../../board/Island";

const CHARRED = "#1f1a20";
const HEX = "M0-22 19-11V11L0 22-19 11V-11Z";

function Flame() {
  return (
    <>
      <path d="M0 20C-18 20-18 2-9-7q1 6 5 7Q-6-14 4-22q0 10 7 18C18 6 15 20 0 20Z" fill="#ff7a2b" />
      <path d="M0 17C-9 17-8 8-3 4q1 4 3 4 0-5 3-8c7 8 7 17-3 17Z" fill="#ffd54a" stroke="none" />
    </>
  );
}

function DeadTree() {
  return (
    <path
      d="M0 22V-20M0 4-12-8V-17M-12-8H-19M0-4 11-13 12-21M0 11 14 3 19-4"
      fill="none"
      stroke={CHARRED}
      strokeWidth="4.5"
    />
  );
}

function Ashes() {
  const cracks = "M-70 30-44 24-30 40-8 30 6 52 0 80M-8 30 4 10 30 18 44 4 72 12M30 18 38 44 56 50";
  return (
    <>
      <path d={cracks} fill="none" stroke={CHARRED} strokeWidth="8" />
      <path d={cracks} fill="none" stroke="#f0642a" strokeWidth="2.6" />
      <Transform x={-10} y={-42} scale={1.45}>
        <DeadTree />
      </Transform>
      <Transform x={44} y={-27} scale={0.8} turn={9}>
        <DeadTree />
      </Transform>
      <Transform x={-48} y={-16} scale={0.75}>
        <Flame />
      </Transform>
    </>
  );
}

/** This look is only drawn. A destroyed hex keeps the name of its terrain. */
export const ruin: TerrainLook = { name: "", color: "#675d6b", ground: "#453d4a", Picture: Ashes };

/** The robber is too dark to be seen at night without the moon behind him. */
export function MoonlitRobber() {
  return (
    <>
      <circle r="23" fill="#ffe9b0" stroke="none" />
      <Transform x={1} y={1} scale={0.85}>
        <Robber />
      </Transform>
    </>
  );
}

export function RuinedHex() {
  return (
    <>
      <path d={HEX} fill="#453d4a" />
      <Transform y={-1} scale={0.66}>
        <Flame />
      </Transform>
    </>
  );
}

export function SoundHex() {
  return (
    <>
      <path d={HEX} fill="#bfe274" />
      <path d="M-18 4Q-8-2 1 3T18 2V10.5L0 21-18 10.5Z" fill="#8cc24a" stroke="none" />
    </>
  );
}
