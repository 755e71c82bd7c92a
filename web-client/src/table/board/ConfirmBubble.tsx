import { type ReactNode, useLayoutEffect, useRef } from "react";
import { Cross } from "../../art/glyphs";
import { placeBeside } from "../../board/beside";
import type { CameraControl } from "../../board/CameraControl";
import { scaleOf, toPixel } from "../../board/camera";
import { type Box, boxAround, cornersOf, endsOf, hexesAt, kindOf, pointOf } from "../../board/geometry";
import { NUMBER } from "../../board/Island";
import { useStore } from "../../store";
import { IconButton } from "../../ui/Button";
import { useEscape } from "../../ui/hooks/useEscape";
import { words as shell } from "../../wording/shell";
import { words } from "../../wording/table";

/** The pixels between the bubble and the spot, or the screen's edge. */
const GAP = 5;

/** What must stay in sight while a place is decided: a hex's buildings, an edge's ends, or a corner's numbers. */
function extentOf(place: string) {
  const circles = (places: string[], radius: number) => places.map((each) => ({ ...pointOf(each), radius }));
  switch (kindOf(place)) {
    case "hex":
      return circles(cornersOf(place), 44);
    case "edge":
      return [...circles([place], 34), ...circles(endsOf(place), 12)];
    case "corner": {
      const numbers = hexesAt(place).map(pointOf);
      return [...circles([place], 52), ...numbers.map(({ x, y }) => ({ ...NUMBER, x, y: y + NUMBER.y }))];
    }
  }
}

/** The screen without its notch. */
function usableScreen(): Box {
  const style = getComputedStyle(document.documentElement);
  const inset = (side: string) => Math.max(GAP, Number.parseFloat(style.getPropertyValue(`--safe-${side}`)) || 0);
  const [x, y] = [inset("left"), inset("top")];
  return { x, y, width: innerWidth - x - inset("right"), height: innerHeight - y - inset("bottom") };
}

interface ConfirmBubbleProps {
  control: CameraControl;
  place: string;
  close(): void;
  /** The buttons. */
  children: ReactNode;
}

/** Confirms the moves at the selected spot. It lies beside the spot, outside the board if need be. */
export function ConfirmBubble({ control, place, close, children }: ConfirmBubbleProps) {
  const bubble = useRef<HTMLFieldSetElement>(null);
  const { camera, ...frame } = useStore(control);

  useLayoutEffect(() => {
    const board = bubble.current?.parentElement?.getBoundingClientRect();
    if (!bubble.current || !board) return;
    const { offsetWidth: width, offsetHeight: height, style } = bubble.current;
    const spot = boxAround(
      extentOf(place).map((circle) => {
        const { x, y } = toPixel(circle, camera, frame);
        return { x: board.x + x, y: board.y + y, radius: circle.radius * scaleOf(camera, frame) + GAP };
      }),
    );
    const { x, y } = placeBeside(spot, { width, height }, board, usableScreen());
    style.left = `${Math.round(x)}px`;
    style.top = `${Math.round(y)}px`;
  });

  useLayoutEffect(() => bubble.current?.querySelector("button")?.focus({ preventScroll: true }), []);

  // The bubble may lack the focus: after a touch, the browser's emulated mouse press takes it away again.
  useEscape(close);

  return (
    <fieldset ref={bubble} className="bubble paper" aria-label={words.confirm}>
      <div className="bubble-choices">{children}</div>
      <IconButton art={Cross} label={shell.cancel} onClick={close} />
    </fieldset>
  );
}
