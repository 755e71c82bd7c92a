/** The pictures of gold fields and of fog. */
import { Transform } from "../../../art/Icon";

/** A star with four points, as an SVG path. */
export function sparkle(x: number, y: number, size: number): string {
  return `M${x} ${y - size}q0 ${size} ${size} ${size}q${-size} 0 ${-size} ${size}q0 ${-size} ${-size} ${-size}q${size} 0 ${size} ${-size}Z`;
}

function Lump() {
  return (
    <>
      <path d="M-20 10-14-6 0-13 15-6 20 9 8 16H-10Z" fill="#ffd23f" />
      <path d="M-1 3 15-4 18.5 8.5 7.5 14.5H-3Z" fill="#e8a317" stroke="none" />
      <path d="M-12 2-9-4-2-7" fill="none" stroke="#fff9dc" strokeWidth="3" />
    </>
  );
}

/** Dark rock, so that the gold stands out, and is never taken for grain. */
function GoldField() {
  return (
    <>
      <path d="M0-84 72.7-42V42L0 84-72.7 42V-42Z" fill="none" stroke="#ffd23f" strokeWidth="6" />
      <path d="M-70 8l12 7-4 10 12 8M70 4l-12 9 5 11-13 10" fill="none" stroke="#f0b429" strokeWidth="4" />
      <Transform y={-50} scale={1.35}>
        <Lump />
      </Transform>
      <Transform x={-30} y={-26} scale={1.25} turn={-10}>
        <Lump />
      </Transform>
      <Transform x={30} y={-25} scale={1.15} turn={14}>
        <Lump />
      </Transform>
      <path d={sparkle(33, -54, 12) + sparkle(-57, -34, 8) + sparkle(59, -10, 7)} fill="#fff" stroke="none" />
    </>
  );
}

export const GOLD_FIELD = { color: "#7a6257", ground: "#5c473f", Picture: GoldField };

const CUMULUS = "M-44 16a17 17 0 0 1 2-34 27 27 0 0 1 49-12 21 21 0 0 1 31 14 16 16 0 0 1 2 32Z";

/** Covers a hex. Banks side by side run into one another, and `mirrored` keeps them from looking alike. */
export function FogBank({ mirrored }: { mirrored?: boolean }) {
  return (
    <g stroke="none" transform={mirrored ? "scale(-1 1)" : undefined}>
      <path d="M0-86 74-43V43L0 86-74 43V-43Z" fill="#b4c8da" stroke="#b4c8da" strokeWidth="27" />
      <path d="M-40-74H62M-98-8H-20M30 20H100M-66 72H26" stroke="#b4c8da" strokeWidth="24" />
      <path d="M-62-46H-6M22-4H84M-80 30H-34M-22 72H14" stroke="#d5e1ec" strokeWidth="13" />
      <path d={CUMULUS} transform="translate(26 -40) scale(.9)" fill="#e4edf4" />
      <path d={CUMULUS} transform="translate(-30 2) scale(-1.05 1.05)" fill="#f8fbfd" />
      <path d={CUMULUS} transform="translate(22 44)" fill="#edf3f8" />
    </g>
  );
}

export function Cloud() {
  return <path d="M-13 14a10 10 0 0 1-2-19.8 13 13 0 0 1 25-4A12 12 0 0 1 11 14Z" fill="#e9eff5" />;
}

export function Waves() {
  return (
    <>
      <rect x="-20" y="-20" width="40" height="40" rx="10" fill="#2b93c4" />
      <path d="M-13-6q4-5 8.5 0t9 0 8.5 0M-13 7q4-5 8.5 0t9 0 8.5 0" fill="none" stroke="#fff" strokeWidth="3" />
    </>
  );
}

export function Dunes() {
  return (
    <>
      <rect x="-20" y="-20" width="40" height="40" rx="10" fill="#efd597" />
      <path d="M-13 0q8-9 16 0M-3 11q8-9 16 0" fill="none" stroke="#b08a45" strokeWidth="3" />
    </>
  );
}
