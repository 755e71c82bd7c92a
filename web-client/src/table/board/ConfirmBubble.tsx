import { type RefObject, useLayoutEffect, useRef } from "react";
import { Cross } from "../../art/glyphs";
import type { Move } from "../../protocol/generated";
import { IconButton } from "../../ui/Button";
import { words as shell } from "../../wording/shell";
import { words } from "../../wording/table";
import { MoveChoices } from "../actions/MoveChoices";

const GAP = 6;

/** Confirms the moves at the selected spot. It sits above the spot, or below it where there is no room. */
export function ConfirmBubble(props: {
  board: RefObject<SVGSVGElement | null>;
  moves: readonly Move[];
  close(): void;
}) {
  const bubble = useRef<HTMLFieldSetElement>(null);

  function follow() {
    const board = props.board.current?.getBoundingClientRect();
    const spot = props.board.current?.querySelector(".spot[aria-pressed=true]")?.getBoundingClientRect();
    if (!board || !spot || !bubble.current) return;
    const { offsetWidth: width, offsetHeight: height, style } = bubble.current;
    const within = (value: number, room: number) => `${Math.round(Math.max(GAP, Math.min(room - GAP, value)))}px`;
    const above = spot.top - board.top - height - 2 * GAP;
    style.left = within(spot.left - board.left + (spot.width - width) / 2, board.width - width);
    style.top = within(above >= GAP ? above : spot.bottom - board.top + 2 * GAP, board.height - height);
  }

  // Panning renders this component again, but resizing the board does not, so that needs an observer.
  useLayoutEffect(() => {
    follow();
    const observer = new ResizeObserver(follow);
    if (bubble.current?.parentElement) observer.observe(bubble.current.parentElement);
    return () => observer.disconnect();
  });

  useLayoutEffect(() => bubble.current?.querySelector("button")?.focus({ preventScroll: true }), []);

  return (
    <fieldset
      ref={bubble}
      className="bubble paper"
      aria-label={words.confirm}
      onKeyDown={({ key }) => key === "Escape" && props.close()}
    >
      <div className="bubble-choices">
        <MoveChoices moves={props.moves} done={props.close} />
      </div>
      <IconButton art={Cross} label={shell.cancel} onClick={props.close} />
    </fieldset>
  );
}
