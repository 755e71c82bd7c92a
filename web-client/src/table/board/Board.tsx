import { type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { Fit, Pin } from "../../art/glyphs";
import { cornersOf, edgesOf, nearest, type Point } from "../../board/geometry";
import { useGestures } from "../../board/useGestures";
import type { Move } from "../../protocol/generated";
import { IconButton } from "../../ui/Button";
import { focusOn } from "../../ui/focus";
import { showToast } from "../../ui/toasts";
import { words } from "../../wording/table";
import { useActions, useDraft, useTable } from "../model/context";
import { lookOf, spotsOf } from "../model/moves";
import { ConfirmBubble } from "./ConfirmBubble";
import { islandBox, Scenery } from "./Scenery";
import { CURRENT_SPOT, Spots, spotAt } from "./Spots";

/** A tap this many pixels or board units from a spot, whichever is more, snaps to it. */
const SNAP = { pixels: 30, units: 45 };

/** Draws a move that is not made yet. */
function Ghost({ move }: { move: Move }) {
  const { Preview } = lookOf(move.type, useTable().variant);
  return (
    Preview && (
      <g className="ghost">
        <Preview move={move} />
      </g>
    )
  );
}

interface BoardProps {
  /** They are drawn on top, in the board's coordinates. */
  children?: ReactNode;
  /** They sit in a corner of the sea. */
  tools?: ReactNode;
  /** Is told what the board asks of the player: to confirm a spot, to point at one, or nothing. */
  onAsk?(prompt: string | undefined): void;
}

export function Board({ children, tools, onAsk }: BoardProps) {
  const table = useTable();
  const { variant, view } = table;
  const { focus, setDraft, point, pending } = useActions();
  const draft = useDraft();
  const svg = useRef<SVGSVGElement>(null);
  const [selected, setSelected] = useState<string>();
  const [pointing, setPointing] = useState(false);
  const hexes = view.board.hexes.map(({ at }) => at);
  const everywhere = [...new Set([...hexes, ...hexes.flatMap(cornersOf), ...hexes.flatMap(edgesOf)])];
  const box = islandBox(view, variant);
  // Keeping the same element stops React from rendering it again on each pan or selection.
  const scenery = useMemo(() => <Scenery />, []);

  const spots = spotsOf(table, focus);
  const chosen = selected ? spots.get(selected) : undefined;
  if (selected && !chosen) setSelected(undefined);

  useEffect(() => {
    if (focus || pointing) focusOn(CURRENT_SPOT);
  }, [focus, pointing]);

  const asked = pointing ? words.pointHint : chosen && words.confirmSpot;
  useEffect(() => onAsk?.(asked), [onAsk, asked]);

  function select(place: string | undefined) {
    const [move] = (place && spots.get(place)) || [];
    const gather = move && lookOf(move.type, variant).gather;
    if (gather) setDraft(gather(move, draft, table));
    else setSelected(place);
  }

  function deselect() {
    if (selected) focusOn(spotAt(selected));
    setSelected(undefined);
  }

  function pointAt(place: string | undefined) {
    if (place) point(place);
    togglePointing();
  }

  function togglePointing() {
    setSelected(undefined);
    setPointing(!pointing);
  }

  function tap(tapped: Point, unitsPerPixel: number) {
    const reach = Math.max(SNAP.units, SNAP.pixels * unitsPerPixel);
    if (pointing) return pointAt(nearest(everywhere, tapped, reach));
    const spot = nearest([...spots.keys()], tapped, reach);
    select(spot);
    if (spot) return;
    const description = [hexes.flatMap(cornersOf), hexes]
      .map((places) => nearest(places, tapped, reach))
      .map((place) => place && variant.describe?.(place, table))
      .find(Boolean);
    if (description) showToast(description);
  }

  const { viewBox, moved, reset, handlers } = useGestures(box, tap);
  const ghosts = [...(pending?.moves ?? []), ...(chosen?.slice(0, 1) ?? [])];

  return (
    <div className="stage-board" data-anchor="board">
      {/* biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be drawn in */}
      <svg
        ref={svg}
        className="board inked"
        viewBox={`${viewBox.x} ${viewBox.y} ${viewBox.width} ${viewBox.height}`}
        role="group"
        aria-label={words.board}
        {...handlers}
      >
        {scenery}
        {pointing ? (
          <Spots unlit places={everywhere} namesAt={() => [words.pointHere]} select={pointAt} onKeyboardFocus={reset} />
        ) : (
          <Spots
            places={[...spots.keys()]}
            namesAt={(place) => [...new Set(spots.get(place)?.map(({ type }) => lookOf(type, variant).name))]}
            selected={selected}
            select={select}
            onKeyboardFocus={reset}
          />
        )}
        {[...ghosts.entries()].map(([order, move]) => (
          <Ghost key={order} move={move} />
        ))}
        {children}
      </svg>
      {variant.pointing && table.me && !view.outcome && (
        <div className="board-point">
          <IconButton
            tone={pointing ? "gold" : "glass"}
            art={Pin}
            label={words.point}
            aria-pressed={pointing}
            onClick={togglePointing}
          />
        </div>
      )}
      {chosen && <ConfirmBubble key={selected} board={svg} moves={chosen} close={deselect} />}
      <div className="board-tools">
        {moved && <IconButton tone="glass" art={Fit} label={words.wholeBoard} onClick={reset} />}
        {tools}
      </div>
      <p className="board-keys" aria-hidden>
        {words.spotKeys}
      </p>
    </div>
  );
}
