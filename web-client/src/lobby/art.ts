import { glyph } from "../art/glyphs";

export const Pencil = glyph("M-16 16-14 6 8-16 16-8-6 14ZM2-10 10-2");
