import { type RefObject, useLayoutEffect, useRef } from "react";
import { Cross } from "../art/glyphs";
import { at, hexPath, kindOf } from "../board/geometry";
import type { Move } from "../protocol/generated";
import { IconButton } from "../ui/Button";
import { words as shell } from "../wording/shell";
import { words } from "../wording/table";
import { MoveChoices } from "./MoveChoices";
import { lookOf } from "./moves";
import { placeInWords } from "./phrases";
import { useTable } from "./table";

function Mark({ place, occupied, selected }: { place: string; occupied: boolean; selected: boolean }) {
  const kind = kindOf(place);
  if (kind === "hex") return <path className="spot-ring" d={hexPath(84)} />;
  if (selected || occupied) return <circle className="spot-ring" r={kind === "corner" ? 37 : 28} />;
  // Round on an edge too, where anything long would pass for a road.
  const radius = kind === "corner" ? 16 : 13;
  return (
    <>
      <circle className="spot-halo" r={radius + 9} />
      <circle className="spot-mark" r={radius} />
      <path className="spot-plus" d="M-6 0H6M0-6V6" />
    </>
  );
}

interface SpotProps {
  place: string;
  moves: readonly Move[];
  occupied: boolean;
  selected: boolean;
  select(): void;
}

/** A lit place. Taps reach it through the board, which snaps them; this takes the keyboard's. */
export function Spot({ place, moves, occupied, selected, select }: SpotProps) {
  const table = useTable();
  const names = new Set(moves.map(({ type }) => lookOf(type, table.variant).name));
  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no button element
    <g
      className="spot"
      transform={at(place)}
      role="button"
      tabIndex={0}
      aria-label={words.spot([...names], kindOf(place), placeInWords(place, table))}
      aria-pressed={selected}
      data-place={place}
      onKeyDown={(event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        select();
      }}
    >
      <circle className="spot-reach" r={kindOf(place) === "hex" ? 70 : 24} />
      <Mark place={place} occupied={occupied} selected={selected} />
    </g>
  );
}

const GAP = 6;

/** Confirms the moves at the selected spot. It sits above the spot, or below it where there is no room. */
export function Bubble(props: { board: RefObject<SVGSVGElement | null>; moves: readonly Move[]; close(): void }) {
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

  // Panning draws this again, but a change of the board's size does not.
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
