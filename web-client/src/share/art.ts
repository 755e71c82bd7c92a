import { glyph } from "../art/glyphs";

export const Share = glyph("M0 5V-18M-8-11 0-19 8-11M-9-3H-15V18H15V-3H9");
export const Scan = glyph(
  "M-16-16H-5V-5H-16ZM5-16H16V-5H5ZM-16 5H-5V16H-16ZM5 5h.1M16 5h.1M10.5 11h.1M5 16h.1M16 16h.1",
);
