/** The editor's own pictures. */
import { glyph } from "../../art/glyphs";
import { Transform } from "../../art/Icon";
import { paintOf, Settlement } from "../../art/pieces";

export const Redo = glyph("M8-17 18-7 8 3M18-7H-6a12 12 0 0 0 0 24H6");
export const Move = glyph("M0-19V19M-19 0H19M-6-14 0-20 6-14M-6 14 0 20 6 14M-14-6-20 0-14 6M14-6 20 0 14 6");
export const Stack = glyph("M0-18 19-8 0 2-19-8ZM-19 2 0 12 19 2M-19 11 0 21 19 11");
export const Warning = glyph("M0-15V4M0 15h.1");
export const Dice = glyph("M-17-17H17V17H-17ZM-7-7h.1M0 0h.1M7 7h.1");

/** Stands for whatever is left to be dealt. */
export function Chance() {
  return (
    <g transform="rotate(-12)">
      <rect x="-17" y="-17" width="34" height="34" rx="8" fill="#fffaf0" />
      <path d="M-8-8h.1M8-8h.1M0 0h.1M-8 8h.1M8 8h.1" strokeWidth="6" />
    </g>
  );
}

export function DealtLand() {
  return (
    <>
      <path
        d="M0-79 68-39.5V39.5L0 79-68 39.5V-39.5Z"
        fill="none"
        stroke="#fff"
        strokeOpacity=".75"
        strokeWidth="4"
        strokeDasharray="9 11"
      />
      <Transform y={-38} scale={1.2}>
        <Chance />
      </Transform>
    </>
  );
}

export function Ripples() {
  return (
    <path
      d="M-44-22q11-12 22 0t22 0 22 0M-22 26q11-12 22 0t22 0 22 0"
      fill="none"
      stroke="#d9f4ff"
      strokeOpacity=".7"
      strokeWidth="6"
    />
  );
}

export function Anchor() {
  const shape = "M0-10V19M-9-3H9M-17 6Q-14 19 0 19T17 6M0-10a5 5 0 1 1 .1 0";
  return (
    <g fill="none">
      <path d={shape} strokeWidth="8.5" />
      <path d={shape} strokeWidth="4.2" stroke="#d6a05e" />
    </g>
  );
}

export function Eraser() {
  return (
    <g transform="rotate(-42)">
      <rect x="-21" y="-11" width="42" height="22" rx="5" fill="#f28b8b" />
      <path d="M-5-11H16a5 5 0 0 1 5 5V6a5 5 0 0 1-5 5H-5Z" fill="#fffaf0" />
    </g>
  );
}

export function Homestead() {
  return <Settlement paint={paintOf("white")} />;
}
