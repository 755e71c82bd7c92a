/** The planet's own pictures: its aliens, its second pirate, its lake and its tents. */
import { INK, Transform } from "../../art/Icon";
import type { PieceProps } from "../../art/pieces";
import type { TerrainLook } from "../../board/Island";

export function GreenFolk() {
  return (
    <>
      <path d="M0-10Q-1-22-12-22-11-13 0-12 2-24 14-23 12-12 0-12" fill="#2f9e44" />
      <path d="M-17 1Q-17-12 0-12T17 1Q15 15 0 21-15 15-17 1Z" fill="#a6ec7a" />
      <path d="M-12-1q8 0 9 8-8 0-9-8ZM12-1q-8 0-9 8 8 0 9-8Z" fill={INK} strokeWidth="1" />
      <path d="M-3 13q3 2 6 0" fill="none" strokeWidth="1.6" />
    </>
  );
}

export function Merchant() {
  return (
    <>
      <path d="M-8-2-12-14M8-2 12-14" strokeWidth="3" />
      <path d="M-21 12Q-21-6 0-6T21 12Q21 20 0 20T-21 12Z" fill="#ffc477" />
      <circle cx="-12" cy="-15" r="6.5" fill="#fff" />
      <circle cx="12" cy="-15" r="6.5" fill="#fff" />
      <path d="M-11-15h.1M11-15h.1" strokeWidth="5" />
      <path d="M-12 6Q0 19 12 6Z" fill="#fff" strokeWidth="1.8" />
    </>
  );
}

export function Scientist() {
  return (
    <>
      <path d="M-9 21Q-10 9-16 3-24-22 0-22T16 3Q10 9 9 21Z" fill="#ff9f9a" />
      <path d="M-10-13q4-5 8-1M3-15q5-2 7 3" fill="none" stroke="#c4413c" strokeWidth="2" />
      <circle cy="1" r="8.5" fill="#fff" />
      <path d="M0 1h.1" strokeWidth="7" />
      <path d="M-3 15H3" strokeWidth="1.8" />
    </>
  );
}

export function Diplomat() {
  return (
    <>
      <path d="M-10-4-23-13-19 4-10 8ZM10-4 23-13 19 4 10 8Z" fill="#6fb3f5" />
      <path d="M-12-4Q-12-22 0-22T12-4Q12 14 0 21-12 14-12-4Z" fill="#b5dcff" />
      <path d="M0-16 3.5-11 0-6-3.5-11Z" fill="#ffd54a" strokeWidth="1.4" />
      <path d="M-8.5 1q3 3 6 0M2.5 1q3 3 6 0M-3 11q3 2 6 0" fill="none" strokeWidth="1.8" />
    </>
  );
}

export function Saucer({ color = "#9b7bf0" }: { color?: string }) {
  return (
    <>
      <path d="M-9 8-14 17M9 8 14 17" strokeWidth="2.6" />
      <path d="M-11-3Q-11-17 0-17T11-3Z" fill="#d6f7ff" />
      <ellipse cy="2" rx="23" ry="8.5" fill={color} />
      <path d="M-13 2h.1M0 4h.1M13 2h.1" stroke="#fff3a8" strokeWidth="4.5" />
    </>
  );
}

export function Infiltrator() {
  return (
    <>
      <path d="M0-14V-21" strokeWidth="2.6" />
      <circle cy="-21" r="2.8" fill="#ff4f9a" strokeWidth="1.5" />
      <path d="M-17 21V2Q-17-15 0-15T17 2V21L11.3 15 5.7 21 0 15-5.7 21-11.3 15Z" fill="#241f38" />
      <path d="M-13-4Q0 0 13-4 13 6 0 6T-13-4Z" fill="#ff4f9a" stroke="none" />
      <path d="M-7 0-3 1.5M7 0 3 1.5" stroke="#fff" strokeWidth="2.4" />
    </>
  );
}

/** A free settlement: a tent where the others have a house. */
export function Tent({ paint }: PieceProps) {
  return (
    <g strokeWidth="2.6">
      <path d="M0-12V-23L11-19.5 0-16" fill={paint.fill} strokeWidth="2" />
      <path d="M-21 18 0-13 21 18Z" fill="#f4eefc" />
      <path d="M-21 18 0-13-9 18ZM21 18 0-13 9 18Z" fill={paint.fill} />
      <path d={paint.symbol} transform="translate(0 10.5) scale(.5)" fill={paint.shade} stroke="none" />
    </g>
  );
}

function Lake() {
  return (
    <>
      <path
        d="M-62-6Q-66-44-24-52 4-66 34-50 68-40 62-2 70 36 30 50 0 66-30 50-68 36-62-6Z"
        fill="#37c8e0"
        stroke="#d9fbff"
        strokeWidth="6"
      />
      <path d="M-40-22q7-6 14 0t14 0M-10 38q7-6 14 0t14 0" fill="none" stroke="#d9fbff" strokeWidth="3.5" />
      <Transform x={16} y={-6} scale={1.3}>
        <path d="M-24 16Q-17 0-9 16ZM-3 16Q-6-18 10-18 22-18 22-9 16-5 9-7 7 4 9 16Z" fill="#c78bf5" />
        <path d="M12-13h.1" strokeWidth="3.4" />
        <path d="M-28 17H15" stroke="#d9fbff" strokeWidth="3" />
      </Transform>
    </>
  );
}

/** The name is added in `index.tsx`, so that the home page's picture does not load the game's words. */
export const lake: TerrainLook = { name: "", color: "#9fe3c8", ground: "#7fd0b4", Picture: Lake };

export function Crystals() {
  return (
    <>
      <path d="M-8 20-20-2-17-11-8-6 0 20ZM7 20 20 1 19-8 10-4 0 20Z" fill="#a58be0" />
      <path d="M-5 20-8-12 0-23 8-12 5 20Z" fill="#d5c4ff" />
    </>
  );
}

export function RingedWorld() {
  return (
    <g stroke="none" transform="rotate(-20)">
      <ellipse rx="24" ry="6" fill="none" stroke="#ffe3b0" strokeWidth="2.4" />
      <circle r="13" fill="#f59ab5" />
      <path d="M-12-5H12L13-1H-13Z" fill="#ffc4d3" />
      <path d="M-24 0A24 6 0 0 0 24 0" fill="none" stroke="#ffe3b0" strokeWidth="2.4" />
    </g>
  );
}
