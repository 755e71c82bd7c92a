import { type KeyboardEvent, useState } from "react";
import { afterKey, inReadingOrder } from "../../board/arrows";
import { endsOf, kindOf, nearest, pointOf } from "../../board/geometry";
import { focusOn } from "../../ui/focus";
import { words } from "../../wording/table";
import { useTable } from "../model/context";
import { piecesOf } from "../model/pieces";
import type { Table } from "../model/types";
import { harborInWords, placeInWords } from "../text/phrases";
import { numbered } from "./numbered";
import { FocusMark, type Mark, reachOf, SpotMark } from "./SpotMarks";

/** The one spot that is in the tab order. */
export const CURRENT_SPOT = '.spot[tabindex="0"]';

export const spotAt = (place: string) => `[data-place="${place}"]`;

/** What is drawn at a place, for someone who cannot see it. */
function marksAt(place: string, table: Table): string | undefined {
  const { view, variant } = table;
  const harbor = kindOf(place) === "corner" && view.board.harbors.find(({ edge }) => endsOf(edge).includes(place));
  const marks = [harbor && harborInWords(harbor.trade, view.harbor_rates, variant), variant.describe?.(place, table)];
  return marks.filter(Boolean).join(". ") || undefined;
}

interface SpotsProps {
  places: readonly string[];
  /** What can be done at a place. */
  namesAt(place: string): string[];
  /** The keyboard also reaches a place that is not lit. By default all are. */
  isLit?(place: string): boolean;
  /** Why nothing can be done at such a place. */
  whyNot?(place: string): string | undefined;
  selected?: string;
  select(place: string): void;
  /** Only the spot that has the focus is drawn. */
  unlit?: boolean;
}

/** Draws the lit places. Its handlers serve keyboards and screen readers, because the board handles taps itself. */
export function Spots({ places, namesAt, isLit = () => true, whyNot, selected, select, unlit }: SpotsProps) {
  const table = useTable();
  const [visited, setVisited] = useState("0,0");
  const ordered = inReadingOrder(places);
  const lit = ordered.filter(isLit);
  const current = lit.includes(visited) ? visited : nearest(lit, pointOf(visited), Number.POSITIVE_INFINITY);

  function press(event: KeyboardEvent, place: string) {
    const next = afterKey(event.key, place, ordered);
    const chooses = event.key === "Enter" || event.key === " ";
    if (next || chooses) event.preventDefault();
    if (next) focusOn(spotAt(next));
    if (chooses && !event.repeat) select(place);
  }

  if (places.length === 0) return null;
  const labels = numbered(
    ordered.map((place) => words.spot(namesAt(place), kindOf(place), placeInWords(place, table))),
  );
  const occupied = new Set(piecesOf(table).map(({ place }) => place));
  const markOf = (place: string): Mark =>
    place === selected || occupied.has(place) ? `${kindOf(place)}-ring` : kindOf(place);
  return (
    <g
      className="spots"
      role="toolbar"
      aria-label={words.spots}
      data-unlit={unlit}
      data-selected={selected !== undefined}
    >
      {/* New spots get new marks, which restarts their animation. */}
      <defs key={lit.join(" ")}>
        {[...new Set(lit.map(markOf))].map((mark) => (
          <SpotMark key={mark} mark={mark} />
        ))}
      </defs>
      <FocusMark kind={kindOf(visited)} />
      {ordered.map((place, index) => (
        // biome-ignore lint/a11y/useSemanticElements: SVG has no button element
        <path
          key={place}
          className="spot"
          d={reachOf(place)}
          role="button"
          tabIndex={place === current ? 0 : -1}
          aria-label={labels[index]}
          aria-description={whyNot?.(place) ?? marksAt(place, table)}
          aria-disabled={whyNot?.(place) ? true : undefined}
          aria-pressed={place === selected}
          data-place={place}
          data-mark={isLit(place) ? markOf(place) : undefined}
          onKeyDown={(event) => press(event, place)}
          onFocus={() => setVisited(place)}
          // A screen reader clicks without a pointer.
          onClick={({ detail }) => detail === 0 && select(place)}
        />
      ))}
    </g>
  );
}
