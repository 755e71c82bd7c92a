/** The icons of the review's controls. */
import { glyph } from "../art/glyphs";
import type { Art } from "../art/Icon";

function solid(path: string): Art {
  return () => <path d={path} fill="currentColor" stroke="currentColor" strokeWidth="5" />;
}

export const ToStart = glyph("M-13-13V13M13-13 0 0 13 13");
export const TurnForward = glyph("M3-12 16 0 3 12M-15-12-2 0-15 12");
export const ToEnd = glyph("M13-13V13M-13-13 0 0-13 13");
export const Play = solid("M-9-13 14 0-9 13Z");
export const Pause = solid("M-10-13h4v26h-4ZM6-13h4v26H6Z");
export const Upload = glyph("M0 7V-16M-10-7 0-17 10-7M-16 16H16");
export const Branch = glyph("M-11-17V17M-11 8Q-11-3 0-3H15M7-11 15-3 7 5");
export const Shield = glyph("M0-18 16-12Q17 11 0 19-17 11-16-12ZM-6 0l4 5 8-10");
export const Eye = glyph("M-20 0Q0-24 20 0 0 24-20 0ZM-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0");
export const Bin = glyph("M-16-11H16M-6-11V-18H6V-11M-12-11-10 18H10L12-11M0-2V9");
