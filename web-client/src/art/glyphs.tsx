/** Plain line icons for controls. They take the colour of the text round them. */
import type { Art } from "./Icon";

export function glyph(path: string): Art {
  return () => <path d={path} fill="none" stroke="currentColor" strokeWidth="5" />;
}

function solid(path: string): Art {
  return () => <path d={path} fill="currentColor" stroke="currentColor" strokeWidth="5" />;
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
export const Pencil = glyph("M-16 16-14 6 8-16 16-8-6 14ZM2-10 10-2");
export const Share = glyph("M0 5V-18M-8-11 0-19 8-11M-9-3H-15V18H15V-3H9");
export const Scan = glyph(
  "M-16-16H-5V-5H-16ZM5-16H16V-5H5ZM-16 5H-5V16H-16ZM5 5h.1M16 5h.1M10.5 11h.1M5 16h.1M16 16h.1",
);
export const Key = glyph("M-19 8a10 10 0 1 0 20 0a10 10 0 1 0-20 0M-2 1 16-17M10-11 17-4");
export const Bell = glyph("M-17 11C-11 6-12 1-12-6a12 12 0 0 1 24 0C12 1 11 6 17 11ZM-4 19H4");
export const Speech = glyph("M-17-15H17V9H0L-10 18V9H-17Z");
export const Smile = glyph("M-18 0a18 18 0 1 0 36 0A18 18 0 1 0-18 0M-6-6v1M6-6v1M-7 6Q0 12 7 6");
export const Flag = glyph("M-12 18V-16H15L8-7 15 2H-12");
export const People = glyph(
  "M-13-9a7 7 0 1 0 14 0 7 7 0 1 0-14 0M-19 17a13 11 0 0 1 26 0M9-16a7 7 0 0 1 0 14M14 7q6 3 6 10",
);
export const Crown = glyph("M-15 13-18-9-8-1 0-14 8-1 18-9 15 13Z");
export const Question = glyph("M-10-8a10 10 0 1 1 15 9Q0 4 0 8M0 17h.1");
export const Up = glyph("M0 15V-15M-11-4 0-15 11-4");
export const Shuffle = glyph("M-18-10H-9L7 10H18M-18 10H-9L7-10H18M13-16 19-10 13-4M13 4 19 10 13 16");
export const Phone = glyph("M-11-19H11V19H-11ZM0 11h.1");
export const Upload = glyph("M0 7V-16M-10-7 0-17 10-7M-16 16H16");
export const Bin = glyph("M-16-11H16M-6-11V-18H6V-11M-12-11-10 18H10L12-11M0-2V9");
export const Play = solid("M-9-13 14 0-9 13Z");
export const Pause = solid("M-10-13h4v26h-4ZM6-13h4v26H6Z");
