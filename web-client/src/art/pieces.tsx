import type { CSSProperties } from "react";
import type { Color } from "../protocol/types";
import { INK } from "./Icon";

export interface Paint {
  fill: string;
  /** The colour of roofs and shaded walls. */
  shade: string;
  /** A colour that is readable on `fill`. */
  mark: string;
  /** A path within 10 of the origin, so that colour is never the only cue. */
  symbol: string;
  /** Lines the crest of a colour that would vanish on dark paper. */
  rim?: string;
}

const GREY: Paint = { fill: "#b9ae9d", shade: "#8d8272", mark: INK, symbol: "" };

// They differ in lightness as well as in hue, which keeps them apart for colour-blind eyes.
const PAINTS: Record<Color, Paint> = {
  red: { fill: "#dc3328", shade: "#9c1c17", mark: "#fff", symbol: "M0 9C-17-3-5-14 0-4 5-14 17-3 0 9Z" },
  blue: { fill: "#2f86f0", shade: "#1a55b0", mark: "#fff", symbol: "M-8 0a8 8 0 1 0 16 0A8 8 0 1 0-8 0Z" },
  orange: { fill: "#ffa01f", shade: "#d46d08", mark: INK, symbol: "M0-9 9.5 7.5H-9.5Z" },
  white: { fill: "#fdfbf5", shade: "#c5c2bd", mark: INK, symbol: "M0-10 9 0 0 10-9 0Z" },
  green: { fill: "#35d6a4", shade: "#12926e", mark: INK, symbol: "M-3-9H3V-3H9V3H3V9H-3V3H-9V-3H-3Z" },
  purple: {
    fill: "#7431a8",
    shade: "#4b1b74",
    mark: "#fff",
    symbol: "M0-10 3-3.5 10-3 4.7 2 6.2 9 0 5.3-6.2 9-4.7 2-10-3-3-3.5Z",
  },
  // Its shade is lighter than its fill, or a roof would merge with the outline.
  black: { fill: "#24252d", shade: "#6d7182", mark: "#fff", symbol: "M-7-7H7V7H-7Z", rim: "#9a9eae" },
  pink: { fill: "#fec0fe", shade: "#e263cf", mark: INK, symbol: "M3-9A9 9 0 1 0 9 3 7 7 0 0 1 3-9Z" },
};

export const COLORS = Object.keys(PAINTS) as Color[];

export function paintOf(color: Color | undefined): Paint {
  return color ? PAINTS[color] : GREY;
}

/** Hands a player's colours to the style sheets. */
export function paintStyle({ fill, shade, mark }: Paint): CSSProperties {
  const paints = { "--paint": fill, "--paint-shade": shade, "--paint-mark": mark };
  // The tint is the colour at a quarter of its strength, to lay over paper.
  return { ...paints, "--paint-tint": `${fill}44` } as CSSProperties;
}

/** A player's symbol. */
export function Mark({ paint, x = 0, y = 0, scale }: { paint: Paint; x?: number; y?: number; scale: number }) {
  return <path d={paint.symbol} transform={`translate(${x} ${y}) scale(${scale})`} fill={paint.mark} stroke="none" />;
}

export interface PieceProps {
  paint: Paint;
}

export function Settlement({ paint }: PieceProps) {
  return (
    <g strokeWidth="2.8">
      <path d="M8-19h6v12H8Z" fill={paint.shade} />
      <path d="M-15 18V-3L0-16 15-3V18Z" fill={paint.fill} />
      <path d="M0-21 21-2 17 3 0-12-17 3-21-2Z" fill={paint.shade} />
      <Mark paint={paint} y={6} scale={0.72} />
    </g>
  );
}

export function City({ paint }: PieceProps) {
  return (
    <g strokeWidth="2.2">
      <path d="M-4 19V-3H21V19Z" fill={paint.fill} />
      <path d="M-4-12H17L23-1H-4Z" fill={paint.shade} />
      <path d="M-20 19V-10H-2V19Z" fill={paint.fill} />
      <path d="M-23-9-11-23 1-9Z" fill={paint.shade} />
      <path d="M-14 19v-6a3 3 0 0 1 6 0v6ZM-12-3h2v4h-2Z" fill={INK} strokeWidth="1.5" />
      <Mark paint={paint} x={9.5} y={9} scale={0.62} />
    </g>
  );
}

/** Lies along the x axis. `length` is that of its edge. */
export function Road({ paint, length = 100 }: PieceProps & { length?: number }) {
  const half = length / 2 - 7;
  return (
    <g strokeWidth="3.8">
      <path d={`M${-half} 0l7-9.5H${half - 7}l7 9.5-7 9.5H${7 - half}Z`} fill={paint.fill} />
      <path d={`M${9 - half} 5.8H${half - 9}`} stroke={paint.shade} strokeWidth="3.4" />
      <Mark paint={paint} y={-0.5} scale={0.58} />
    </g>
  );
}

/** A road that fits an icon. */
export function ShortRoad({ paint }: PieceProps) {
  return (
    <g transform="rotate(-38) scale(.72)">
      <Road paint={paint} length={84} />
    </g>
  );
}

/** A player's colour and symbol on a hex. */
export function Crest({ paint }: PieceProps) {
  return (
    <>
      <path d="M0-22 19-11V11L0 22-19 11V-11Z" fill={paint.fill} strokeWidth="3" />
      {paint.rim && (
        <path d="M0-19 16.5-9.5V9.5L0 19-16.5 9.5V-9.5Z" fill="none" stroke={paint.rim} strokeWidth="2.5" />
      )}
      <Mark paint={paint} scale={1.1} />
    </>
  );
}

export function Robber() {
  return (
    <>
      <path d="M-6-2q-13-4-12 10 2 8 11 6Z" fill="#c59a5c" />
      <path d="M-14 22q0-20 7-26H7q7 6 7 26Z" fill="#3b3a4a" />
      <path d="M2-24Q13-16 11-6 8 1 0 1T-11-6Q-12-18 2-24Z" fill="#4b4a5e" />
      <path d="M-7-8q7-9 14 0-1 6-7 6t-7-6Z" fill="#16141c" stroke="none" />
      <path d="M-4.5-8.2l2.5 1M4.5-8.2l-2.5 1" stroke="#ffe066" strokeWidth="2" />
      <path d="M-11 11H11" stroke="#8a5a30" strokeWidth="3" />
    </>
  );
}
