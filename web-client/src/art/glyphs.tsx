/** Plain line icons for controls. They take the colour of the text round them. */
import type { Art } from "./Icon";

export function glyph(path: string): Art {
  return () => <path d={path} fill="none" stroke="currentColor" strokeWidth="5" />;
}

export const Tick = glyph("M-14 1-4 11 15-11");
export const Cross = glyph("M-12-12 12 12M12-12-12 12");
export const Plus = glyph("M-13 0H13M0-13V13");
export const Minus = glyph("M-13 0H13");
export const Arrow = glyph("M-15 0H15M4-11 15 0 4 11");
export const Dots = glyph("M-13 0h.5M0 0h.5M13 0h.5");
export const Menu = glyph("M-15-12H15M-15 0H15M-15 12H15");
export const Lines = glyph("M-16-12h.1M-6-12H16M-16 0h.1M-6 0H16M-16 12h.1M-6 12H8");
export const Fit = glyph("M-16-6V-16H-6M6-16H16V-6M16 6V16H6M-6 16H-16V6");
export const Magnifier = glyph("M-18-4a14 14 0 1 0 28 0a14 14 0 1 0-28 0M7 7 18 18M-9-4H1M-4-9V1");
export const Pin = glyph("M0 20Q-14 3-14-6a14 14 0 0 1 28 0Q14 3 0 20ZM0-6h.1");
export const Copy = glyph("M-5-5H16V17H-5ZM-15 7V-16H7");
export const Bot = glyph("M-16-8H16V16H-16ZM0-8V-18M-6 2V5M6 2V5");
export const Offline = glyph("M-19-6Q0-22 19-6M-10 4Q0-4 10 4M0 14h.1M-16-18 16 18");
export const Speaker = glyph("M-19-6H-11L0-16V16L-11 6H-19ZM8-6Q12 0 8 6M14-13Q24 0 14 13");
export const Muted = glyph("M-19-6H-11L0-16V16L-11 6H-19ZM9-6 21 6M21-6 9 6");
export const Bulb = glyph("M-6 10C-6 3-13 1-13-7a13 13 0 0 1 26 0C13 1 6 3 6 10ZM-5 19H5");
export const Undo = glyph("M-8-17-18-7-8 3M-18-7H6a12 12 0 0 1 0 24H-6");
export const Bars = glyph("M-16 16V6M-5 16V-16M6 16V-6M17 16V9");
export const Sliders = glyph("M-17-10H17M-17 10H17M-6-17V-3M7 3V17");
export const Keys = glyph("M-21-14H21V14H-21ZM-11-4h.1M0-4h.1M11-4h.1M-9 5H9");
export const Rewind = glyph("M-3-12-16 0-3 12M15-12 2 0 15 12");
export const Ban = glyph("M-12-12 12 12M-17 0a17 17 0 1 0 34 0a17 17 0 1 0-34 0");
export const Swap = glyph("M-16-8H16L7-17M16 8H-16L-7 17");
export const Download = glyph("M0-17V6M-10-3 0 7 10-3M-16 16H16");
export const Back = glyph("M6-13-7 0 6 13");
export const Forward = glyph("M-6-13 7 0-6 13");
export const Lock = glyph("M-15-3H15V19H-15ZM-9-3V-10a9 9 0 0 1 18 0V-3M0 6v4");
export const Again = glyph("M15 5A16 16 0 1 1 13-10M16-19V-8H5");
