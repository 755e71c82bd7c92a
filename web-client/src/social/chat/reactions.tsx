/** Reactions are drawn, so that they look the same on every device. */
import type { ReactNode } from "react";
import { Star } from "../../art/cards";
import { type Art, INK } from "../../art/Icon";
import type { Reaction } from "../../protocol/types";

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
