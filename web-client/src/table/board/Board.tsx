import "./controls.css";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { Pin } from "../../art/glyphs";
import { cornersOf, edgesOf, nearest } from "../../board/geometry";
import { type Tap, Viewport } from "../../board/Viewport";
import type { Move } from "../../protocol/generated";
import { IconButton } from "../../ui/Button";
import { focusOn } from "../../ui/focus";
import { showToast } from "../../ui/toasts";
import { words } from "../../wording/table";
import { useActions, useDraft, useTable } from "../model/context";
import { lookOf, spotsOf } from "../model/moves";
import { ConfirmBubble } from "./ConfirmBubble";
import { Scenery } from "./Scenery";
import { CURRENT_SPOT, Spots, spotAt } from "./Spots";
import { useBuildAtOnce } from "./useBuildAtOnce";
import { useCamera } from "./useCamera";
import { FitButton, SpotsOutOfSight } from "./ViewButtons";

/** A tap this many pixels or board units from a spot, whichever is more, snaps to it. */
const SNAP = { pixels: 30, units: 45 };

const everyPlaceOf = (hexes: readonly string[]) => [
  ...new Set([...hexes, ...hexes.flatMap(cornersOf), ...hexes.flatMap(edgesOf)]),
];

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
  const [selected, setSelected] = useState<string>();
  const [pointing, setPointing] = useState(false);
  const hexes = view.board.hexes.map(({ at }) => at);
  // Keeping the same element stops React from rendering it again on each selection.
  const scenery = useMemo(() => <Scenery />, []);

  const spots = spotsOf(table, focus);
  const lit = [...spots.keys()];
  const camera = useCamera(lit);
  const buildAtOnce = useBuildAtOnce();
  const chosen = selected ? spots.get(selected) : undefined;
  if (selected && !chosen) setSelected(undefined);

  useEffect(() => {
    if (focus || pointing) focusOn(CURRENT_SPOT);
  }, [focus, pointing]);

  const asked = pointing ? words.pointHint : chosen && words.confirmSpot;
  useEffect(() => onAsk?.(asked), [onAsk, asked]);

  /** An `unsteady` tap may not have been meant, so it always asks. */
  function select(place: string | undefined, unsteady = false) {
    const moves = (place && spots.get(place)) || [];
    const [move] = moves;
    const gather = move && lookOf(move.type, variant).gather;
    if (gather) setDraft(gather(move, draft, table));
    else setSelected(!unsteady && buildAtOnce(moves) ? undefined : place);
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

  function tap({ point: tapped, unitsPerPixel, unsteady }: Tap) {
    const reach = Math.max(SNAP.units, SNAP.pixels * unitsPerPixel);
    if (pointing) return pointAt(nearest(everyPlaceOf(hexes), tapped, reach));
    const spot = nearest(lit, tapped, reach);
    select(spot, unsteady);
    if (spot) return;
    const description = [hexes.flatMap(cornersOf), hexes]
      .map((places) => nearest(places, tapped, reach))
      .map((place) => place && variant.describe?.(place, table))
      .find(Boolean);
    if (description) showToast(description);
  }

  const ghosts = [...(pending?.moves ?? []), ...(chosen?.slice(0, 1) ?? [])];

  return (
    <div className="stage-board" data-anchor="board">
      <Viewport control={camera.control} label={words.board} onTap={tap}>
        {scenery}
        {pointing ? (
          <Spots unlit places={everyPlaceOf(hexes)} namesAt={() => [words.pointHere]} select={pointAt} />
        ) : (
          <Spots
            places={lit}
            namesAt={(place) => [...new Set(spots.get(place)?.map(({ type }) => lookOf(type, variant).name))]}
            selected={selected}
            select={select}
          />
        )}
        {[...ghosts.entries()].map(([order, move]) => (
          <Ghost key={order} move={move} />
        ))}
        {children}
      </Viewport>
      {selected && chosen && (
        <ConfirmBubble key={selected} control={camera.control} place={selected} moves={chosen} close={deselect} />
      )}
      <div className="board-tools">
        {tools}
        {variant.pointing && table.me && !view.outcome && (
          <IconButton
            tone={pointing ? "gold" : "glass"}
            art={Pin}
            label={words.point}
            aria-pressed={pointing}
            onClick={togglePointing}
          />
        )}
      </div>
      <FitButton {...camera} />
      {!pointing && <SpotsOutOfSight {...camera} />}
      <p className="board-keys" aria-hidden>
        {words.spotKeys}
      </p>
    </div>
  );
}
