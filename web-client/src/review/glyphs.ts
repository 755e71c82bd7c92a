/** The icons that only the review has. They are apart from art/glyphs.tsx, which is in the first load. */
import { glyph } from "../art/glyphs";

export const ToStart = glyph("M-13-13V13M13-13 0 0 13 13");
export const TurnForward = glyph("M3-12 16 0 3 12M-15-12-2 0-15 12");
export const ToEnd = glyph("M13-13V13M-13-13 0 0-13 13");
export const Branch = glyph("M-11-17V17M-11 8Q-11-3 0-3H15M7-11 15-3 7 5");
export const Shield = glyph("M0-18 16-12Q17 11 0 19-17 11-16-12ZM-6 0l4 5 8-10");
export const Eye = glyph("M-20 0Q0-24 20 0 0 24-20 0ZM-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0");
