import { INK, Transform } from "../../../art/Icon";
import { Mark, type Paint, type PieceProps, paintOf } from "../../../art/pieces";
import { TRACK_COLORS } from "./tracks";

const STONE = "#d8d3c8";

/** Stands in front of a city on the board. */
export function Wall({ paint }: PieceProps) {
  return (
    <g strokeWidth="3">
      <path d="M-41 30V17h9v6h8V19h10v5h9V20H5v4h9V19H24v4h8V17h9V30Q0 46-41 30Z" fill={STONE} />
      <path d="M-38 29.5Q0 43 38 29.5" fill="none" stroke={paint.shade} strokeWidth="3" />
      <rect x="-48" y="4" width="14" height="29" rx="2" fill={STONE} />
      <rect x="34" y="4" width="14" height="29" rx="2" fill={STONE} />
      <path d="M-51 5-41-8-31 5ZM31 5 41-8 51 5Z" fill={paint.fill} />
    </g>
  );
}

/** A wall that fits an icon. */
export function SmallWall({ paint }: PieceProps) {
  return (
    <>
      <path d="M-21 18V-14h9v7h7.5v-7h9v7H12v-7h9V18Z" fill={STONE} />
      <path d="M-20 1H20M-20 9H20M-13 1v8M13 1v8" stroke="#9b9486" strokeWidth="1.5" />
      <path d="M-8 18V6a8 8 0 0 1 16 0V18Z" fill={paint.fill} />
      <Mark paint={paint} y={9} scale={0.45} />
    </>
  );
}

/** A metropolis's tower, under a dome in its track's colour. Its walls reach down to `foot`. */
export function Tower({ color, foot }: { color: string; foot: number }) {
  return (
    <g strokeWidth="3">
      <path d="M15-62V-74l15 4.5L15-65" fill={color} strokeWidth="2.4" />
      <path d={`M1 ${foot}V-43H29V${foot}Z`} fill="#ffe9a8" />
      <path d="M-1-42Q-2-56 15-63 32-56 31-42Z" fill={color} />
      <path d="M-3-44H33v6H-3Z" fill="#ffd23f" strokeWidth="2.4" />
      <path d="M11.5-24v-6a3.5 3.5 0 0 1 7 0v6Z" fill={INK} stroke="none" />
    </g>
  );
}

/** A metropolis that fits an icon. */
export function Metropolis({ color = TRACK_COLORS.trade, paint }: { color?: string; paint?: Paint }) {
  return (
    <>
      <path d="M-21 21V1l6-8 6 8H9l6-8 6 8V21Z" fill={paint?.fill ?? STONE} />
      <Transform x={-9} y={23} scale={0.6}>
        <Tower color={color} foot={-3} />
      </Transform>
    </>
  );
}

/** Lies beside a fallen city, which is drawn as a settlement. */
export function Rubble() {
  return (
    <g strokeWidth="2.6" fill="#8f8a82">
      <path d="M17 23V-4l6 5 4-5 3 10 6 3V23Z" />
      <path d="M-33 24l3-10 9-2 5 12ZM29 26l3-8 8 1 2 7Z" fill={STONE} />
    </g>
  );
}

/** The merchant, in its holder's colour. */
export function Merchant({ paint = paintOf(undefined) }: Partial<PieceProps>) {
  return (
    <>
      <path d="M-14 22Q-15 2-6-3H6Q15 2 14 22Z" fill={paint.fill} />
      <Mark paint={paint} x={-2} y={11} scale={0.55} />
      <circle cy="-8" r="7.5" fill="#f6cfa2" />
      <path d="M-13-11Q0-17 13-11 9-23 0-23T-13-11Z" fill={TRACK_COLORS.trade} />
      <path d="M11 3h8l-2 4q7 4 5 11-1 3-7 3t-7-3q-2-7 5-11Z" fill="#c59a5c" />
    </>
  );
}
