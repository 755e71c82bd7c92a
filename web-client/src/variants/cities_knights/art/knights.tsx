import { INK, Transform } from "../../../art/Icon";
import { Mark, type Paint, type PieceProps, paintOf } from "../../../art/pieces";

const GOLD = "#ffd23f";
const STEEL = "#dfe4ec";
const SHIELD = "M-21-15Q0-22 21-15V4Q21 21 0 30-21 21-21 4Z";
/** Where the chevrons of each strength lie. */
const CHEVRONS = [[4], [-1, 10], [-5, 4.5, 14]];

export interface KnightProps extends PieceProps {
  strength: number;
  active: boolean;
  /** It was activated this turn, so it defends but can't act yet. */
  waits?: boolean;
}

/** An active knight's helmet: golden and plumed once it is ready, and plain steel until then. */
function Helmet({ paint, waits }: PieceProps & { waits?: boolean }) {
  return (
    <g strokeWidth="2.6">
      {!waits && <path d="M0-37Q-1-48 12-45 19-43 17-34 11-41 4-35Z" fill={paint.fill} />}
      <path d="M-13-12V-26a13 13 0 0 1 26 0V-12Z" fill={waits ? STEEL : GOLD} />
      <path d="M-7-27H7M0-27v6" strokeWidth="3.6" />
    </g>
  );
}

function Hourglass() {
  return (
    <g transform="translate(-18 18)" strokeWidth="2.4">
      <circle r="12.5" fill="#fff" />
      <path d="M-5-7H5L-5 7H5Z" fill={INK} strokeWidth="2" />
    </g>
  );
}

/**
 * A shield in its owner's colour, with a chevron for each step of strength. An active knight has a helmet and a golden
 * rim, and an hourglass while it waits.
 */
export function Knight({ paint, strength, active, waits }: KnightProps) {
  const chevrons = (CHEVRONS[strength - 1] ?? []).map((y) => `M-11 ${y + 3} 0 ${y - 4} 11 ${y + 3}`).join("");
  return (
    <g strokeWidth="3">
      {active && <Helmet paint={paint} waits={waits} />}
      <path d={SHIELD} strokeWidth="10.5" />
      <path d={SHIELD} fill={paint.fill} stroke={active ? GOLD : "#a9adb8"} strokeWidth="5" />
      <path d={chevrons} fill="none" stroke={paint.mark} strokeWidth="5" />
      <circle cx="19" cy="21" r="9" fill={paint.fill} strokeWidth="2.4" />
      <Mark paint={paint} x={19} y={21} scale={0.58} />
      {waits && <Hourglass />}
    </g>
  );
}

/** A knight that fits an icon. */
export function SmallKnight({ paint, strength = 1, active = true, waits }: { paint: Paint } & Partial<KnightProps>) {
  return (
    <Transform y={active ? 4.5 : -3} scale={active ? 0.57 : 0.74}>
      <Knight paint={paint} strength={strength} active={active} waits={waits} />
    </Transform>
  );
}

export const AnyKnight = () => <SmallKnight paint={paintOf(undefined)} strength={2} />;

/** Stands for defence: the strength of active knights. */
export function Helm() {
  return (
    <>
      <path d="M0-12Q-2-25 12-22 21-19 18-8 12-17 5-11Z" fill="#e0453a" />
      <path d="M-16 21V0a16 16 0 0 1 32 0V21L0 17Z" fill={GOLD} />
      <path d="M-9 1H9M0 1v9" stroke={INK} strokeWidth="4.5" />
    </>
  );
}

/** The badge of a Defender of Catan. */
export function Medal() {
  return (
    <>
      <path d="M-10 4-16 22-8 19-3 23 0 8 3 23 8 19 16 22 10 4Z" fill="#e0453a" />
      <circle cy="-5" r="17" fill={GOLD} />
      <path d="M-8-13Q0-16 8-13V-5Q8 2 0 6-8 2-8-5Z" fill="#3f86e0" />
    </>
  );
}
