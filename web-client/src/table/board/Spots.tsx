import { type KeyboardEvent, type ReactNode, useState } from "react";
import { afterKey, inReadingOrder } from "../../board/arrows";
import { at, endsOf, hexPath, kindOf, nearest, pointOf } from "../../board/geometry";
import { focusOn } from "../../ui/focus";
import { words } from "../../wording/table";
import { useTable } from "../model/context";
import { piecesOf } from "../model/pieces";
import type { Table } from "../model/types";
import { harborInWords, placeInWords } from "../text/phrases";
import { numbered } from "./numbered";

/** The one spot that is in the tab order. */
export const CURRENT_SPOT = '.spot[tabindex="0"]';

export const spotAt = (place: string) => `[data-place="${place}"]`;

const RING_RADIUS = { hex: 69, corner: 37, edge: 28 };

const reachOf = (place: string) => (kindOf(place) === "hex" ? 70 : 24);

/** The shape is drawn twice, because the first copy is the ring's dark edge. */
function Ring({ children }: { children: ReactNode }) {
  return (
    <g className="spot-ring">
      {children}
      {children}
    </g>
  );
}

function Mark({ place, occupied, selected }: { place: string; occupied: boolean; selected: boolean }) {
  const kind = kindOf(place);
  if (selected || occupied) {
    return (
      <Ring>
        <circle r={RING_RADIUS[kind]} />
      </Ring>
    );
  }
  if (kind === "hex") {
    return (
      <Ring>
        <path className="spot-hex" d={hexPath(84)} />
      </Ring>
    );
  }
  // The mark is round on an edge too, because a long one would look like a road.
  const radius = kind === "corner" ? 16 : 13;
  return (
    <>
      <circle className="spot-halo" r={radius + 9} />
      <circle className="spot-mark" r={radius} />
      <path className="spot-plus" d="M-6 0H6M0-6V6" />
    </>
  );
}

/** What is drawn at a place, for someone who cannot see it. */
function marksAt(place: string, table: Table): string | undefined {
  const { view, variant } = table;
  const harbor = view.board.harbors.find(({ edge }) => endsOf(edge).includes(place));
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
  return (
    <g
      className="spots"
      role="toolbar"
      aria-label={words.spots}
      data-unlit={unlit}
      data-selected={selected !== undefined}
    >
      {ordered.map((place, index) => (
        // biome-ignore lint/a11y/useSemanticElements: SVG has no button element
        <g
          key={place}
          className="spot"
          transform={at(place)}
          role="button"
          tabIndex={place === current ? 0 : -1}
          aria-label={labels[index]}
          aria-description={whyNot?.(place) ?? marksAt(place, table)}
          aria-disabled={whyNot?.(place) ? true : undefined}
          aria-pressed={place === selected}
          data-place={place}
          onKeyDown={(event) => press(event, place)}
          onFocus={() => setVisited(place)}
          // A screen reader clicks without a pointer.
          onClick={({ detail }) => detail === 0 && select(place)}
        >
          {(place === current || place === visited) && <circle className="spot-reach-rim" r={reachOf(place)} />}
          <circle className="spot-reach" r={reachOf(place)} />
          {isLit(place) && <Mark place={place} occupied={occupied.has(place)} selected={place === selected} />}
        </g>
      ))}
    </g>
  );
}
