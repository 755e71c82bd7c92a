import { type ReactNode, useId } from "react";
import type { Box } from "../board/geometry";

/**
 * Draws shapes as one, by making them the marker of an unseen line. Otherwise the browser goes through each of their
 * transforms whenever anything on the page changes. They take no pointer, and have no size but the `box` that is given.
 */
export function Flat({ box, children }: { box?: Box; children: ReactNode }) {
  const id = useId();
  const line = box ? `M0 0L${box.x} ${box.y}l${box.width} ${box.height}` : "M0 0h1";
  return (
    <>
      <marker id={id} markerUnits="userSpaceOnUse" overflow="visible">
        {children}
      </marker>
      <path d={line} fill="none" stroke="none" markerStart={`url(#${id})`} />
    </>
  );
}
