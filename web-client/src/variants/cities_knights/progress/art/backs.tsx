/** The backs of the three decks. Each has an emblem, so that colour is not all that tells them apart. */
import type { ReactNode } from "react";
import { Transform } from "../../../../art/Icon";
import { PAPER } from "./colors";

function Back({ color, children }: { color: string; children: ReactNode }) {
  return (
    <Transform turn={6}>
      <rect x="-15" y="-20" width="30" height="40" rx="4" fill={color} />
      <g fill={PAPER} strokeWidth="1.5">
        {children}
      </g>
    </Transform>
  );
}

export function ScienceBack() {
  return (
    <Back color="#3fa659">
      <path d="M-4-12H4V-3L10 8q1 4-3 4H-7q-4 0-3-4L-4-3Z" />
    </Back>
  );
}

export function TradeBack() {
  return (
    <Back color="#f0b429">
      <path d="M0-12V11M-5 12H5M-8-8H8M-8-8-12 2M-8-8-4 2M8-8 4 2M8-8 12 2" fill="none" />
      <path d="M-12 2H-4a4 4 0 0 1-8 0ZM4 2H12A4 4 0 0 1 4 2Z" />
    </Back>
  );
}

export function PoliticsBack() {
  return (
    <Back color="#3f7fd1">
      <path d="M-9 9-11-7-4-1 0-11 4-1 11-7 9 9Z" />
    </Back>
  );
}
