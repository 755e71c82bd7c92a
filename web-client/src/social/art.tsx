/** Reactions are drawn, so that they look the same on every device. */
import type { ReactNode } from "react";
import { Star } from "../art/cards";
import { glyph } from "../art/glyphs";
import { type Art, INK } from "../art/Icon";
import type { Reaction } from "../protocol/types";

export const Speech = glyph("M-17-15H17V9H0L-10 18V9H-17Z");
export const Smile = glyph("M-18 0a18 18 0 1 0 36 0A18 18 0 1 0-18 0M-6-6v1M6-6v1M-7 6Q0 12 7 6");
export const Pause = glyph("M-7-13V13M7-13V13");
export const Flag = glyph("M-12 18V-16H15L8-7 15 2H-12");
export const People = glyph(
  "M-13-9a7 7 0 1 0 14 0 7 7 0 1 0-14 0M-19 17a13 11 0 0 1 26 0M9-16a7 7 0 0 1 0 14M14 7q6 3 6 10",
);
export const Crown = glyph("M-15 13-18-9-8-1 0-14 8-1 18-9 15 13Z");
export const Question = glyph("M-10-8a10 10 0 1 1 15 9Q0 4 0 8M0 17h.1");
export const Up = glyph("M0 15V-15M-11-4 0-15 11-4");
export const Shuffle = glyph("M-18-10H-9L7 10H18M-18 10H-9L7-10H18M13-16 19-10 13-4M13 4 19 10 13 16");
export const Phone = glyph("M-11-19H11V19H-11ZM0 11h.1");

const SKIN = "#ffcb3d";

function face(features: ReactNode, fill = SKIN): Art {
  return () => (
    <>
      <circle r="21" fill={fill} />
      <g fill="none" strokeWidth="3">
        {features}
      </g>
    </>
  );
}

const eyes = <path d="M-7-5v2M7-5v2" strokeWidth="4.5" />;

export const REACTIONS: Record<Reaction, Art> = {
  thumbs_up: () => (
    <>
      <path d="M-10-1Q-2-8-1-20 9-20 6-6H16Q21-5 20 1L17 15Q16 19 11 19H-10Z" fill={SKIN} />
      <path d="M-20-3H-10V20H-20Z" fill="#2f86f0" />
    </>
  ),
  laugh: face(
    <>
      <path d="M-12-5Q-8-11-4-5M4-5Q8-11 12-5" />
      <path d="M-12 2H12A12 12 0 0 1-12 2Z" fill="#fff" strokeWidth="2.4" />
    </>,
  ),
  wow: face(
    <>
      {eyes}
      <path d="M-12-11Q-8-15-4-13M4-13Q8-15 12-11" strokeWidth="2" />
      <ellipse cy="10" rx="3.5" ry="5" fill={INK} />
    </>,
  ),
  sad: face(
    <>
      {eyes}
      <path d="M-8 12Q0 4 8 12" />
      <path d="M13 0Q20 11 13 11T13 0Z" fill="#6cc3ff" strokeWidth="1.6" />
    </>,
  ),
  angry: face(<path d="M-13-10-3-5M13-10 3-5M-7-2v1M7-2v1M-8 12Q0 6 8 12" />, "#f4734f"),
  well_played: Star,
};
