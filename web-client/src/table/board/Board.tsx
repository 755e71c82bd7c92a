import "./controls.css";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { Pin } from "../../art/glyphs";
import { cornersOf, edgesOf, nearest, type Point } from "../../board/geometry";
import { type Tap, Viewport } from "../../board/Viewport";
import type { Move } from "../../protocol/generated";
import { IconButton } from "../../ui/Button";
import { focusOn } from "../../ui/focus";
import { useEscape } from "../../ui/hooks/useEscape";
import { showToast } from "../../ui/toasts";
import { words as boardWords } from "../../wording/board";
import { words } from "../../wording/table";
import { MoveChoices } from "../actions/MoveChoices";
import { useActions, useDraft, useTable } from "../model/context";
import { lookOf, menusOf, movablesOf, movesBehind, spotsOf } from "../model/moves";
import { isMyMove } from "../model/queries";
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
  /** Offers pointing whatever the game, and to a spectator too. */
  alwaysPointing?: boolean;
  /** A map that is too large to read whole is zoomed to these places while no spot is lit. */
  inView?: readonly string[];
  /** Is told what the board asks of the player: to confirm a spot, to point at one, or nothing. */
  onAsk?(prompt: string | undefined): void;
}

export function Board({ children, tools, alwaysPointing, inView = [], onAsk }: BoardProps) {
  const table = useTable();
  const { variant, view } = table;
  const { focus, dropFocus, pickUp, setDraft, point, explain, pending } = useActions();
  const draft = useDraft();
  const [selected, setSelected] = useState<string>();
  const [pointing, setPointing] = useState(false);
  const mayPoint = alwaysPointing || (variant.pointing && table.me && !view.outcome);
  if (pointing && !mayPoint) setPointing(false);
  const hexes = view.board.hexes.map(({ at }) => at);
  // Keeping the same element stops React from rendering it again on each selection.
  const scenery = useMemo(() => <Scenery />, []);

  const spots = spotsOf(table, focus, draft.origin, draft.places);
  const movables = movablesOf(table, focus);
  const menus = menusOf(table, spots, focus);
  const lit = [...spots.keys()];
  // While the player picks a piece, the keyboard also reaches those that can't move, to hear why.
  const unlit = focus ? (draft.origin ? [] : [...movables.keys()]) : lit.length > 0 ? menus : [];
  const reachable = [...new Set([...lit, ...unlit])];
  const camera = useCamera(draft.origin ? [...lit, draft.origin] : lit, inView);
  const buildAtOnce = useBuildAtOnce();
  // The spot that a piece was to move to may also take a new piece, which the player never asked for.
  const [selectedWith, setSelectedWith] = useState(draft.origin);
  if (selectedWith !== draft.origin) {
    setSelectedWith(draft.origin);
    setSelected(undefined);
  }
  const Menu = selected && menus.includes(selected) ? variant.pieceMenu?.Body : undefined;
  const chosen = selected && !Menu ? spots.get(selected) : undefined;
  if (selected && !chosen && !Menu) setSelected(undefined);
  const namesOf = (moves: readonly Move[] = []) => [...new Set(moves.map(({ type }) => lookOf(type, variant).name))];
  const choices = namesOf(chosen);

  useEffect(() => {
    if (focus || pointing) focusOn(CURRENT_SPOT);
  }, [focus, pointing, draft.origin]);

  // The bubble takes the first Escape.
  useEscape(draft.origin && !selected ? dropFocus : undefined);
  useEscape(pointing ? togglePointing : undefined);

  const asked = pointing
    ? words.pointHint
    : chosen && (choices.length > 1 ? boardWords.which(choices) : words.confirmSpot);
  useEffect(() => onAsk?.(asked), [onAsk, asked]);

  /** An `unsteady` tap may not have been meant, so it always asks. */
  function select(place: string | undefined, unsteady = false) {
    if (place && menus.includes(place)) return setSelected(place);
    const moves = (place && spots.get(place)) || [];
    const [move] = moves;
    const gather = move && lookOf(move.type, variant).gather;
    if (place && gather) setDraft(gather(move, draft, table, place));
    else setSelected(!unsteady && buildAtOnce(moves) ? undefined : place);
  }

  /** Picks up the piece at a place, or says why it can't move. Returns whether there is one. */
  function tryToPickUp(place: string | undefined): boolean {
    const movable = place && !menus.includes(place) && !(draft.origin && spots.has(place)) && movables.get(place);
    // A piece that can't move may be lit for another move, as a knight that must desert is.
    if (!movable || (movable.whyNot && spots.has(place))) return false;
    setSelected(undefined);
    if (movable.whyNot) showToast(movable.whyNot);
    else pickUp(movable.type, place);
    return true;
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
    if (pointing) focusOn("[data-points]");
  }

  /** The type of move that the player's piece at a point is for, if they are to move but have no such move. */
  function moveOfPieceAt(tapped: Point): string | undefined {
    if (!isMyMove(table) || table.isBehind) return undefined;
    return Object.keys(variant.moves).find((type) => {
      const pieces = lookOf(type, variant).movers?.(table) ?? [];
      return nearest(pieces, tapped, SNAP.units) && movesBehind(type, table).length === 0;
    });
  }

  function tap({ point: tapped, unitsPerPixel, unsteady }: Tap) {
    const reach = Math.max(SNAP.units, SNAP.pixels * unitsPerPixel);
    if (pointing) return pointAt(nearest(everyPlaceOf(hexes), tapped, reach));
    const spot = nearest([...lit, ...movables.keys(), ...menus], tapped, reach);
    if (tryToPickUp(spot)) return;
    select(spot, unsteady);
    if (spot) return;
    if (draft.origin && !selected) return dropFocus?.();
    const notNow = moveOfPieceAt(tapped);
    if (notNow) return explain(notNow);
    const description = [hexes.flatMap(cornersOf), hexes]
      .map((places) => nearest(places, tapped, reach))
      .map((place) => place && variant.describe?.(place, table))
      .find(Boolean);
    if (description) showToast(description);
  }

  const nameOfUnlit = (focus ? lookOf(focus, variant) : variant.pieceMenu)?.name ?? "";
  const ghosts = [...(pending?.moves ?? []), ...(choices.length === 1 ? (chosen?.slice(0, 1) ?? []) : [])];

  return (
    <div className="stage-board" data-anchor="board">
      <Viewport control={camera.control} label={words.board} onTap={tap}>
        {scenery}
        {pointing ? (
          <Spots unlit places={everyPlaceOf(hexes)} namesAt={() => [words.pointHere]} select={pointAt} />
        ) : (
          <Spots
            places={reachable}
            namesAt={(place) => (spots.has(place) ? namesOf(spots.get(place)) : [nameOfUnlit])}
            isLit={(place) => spots.has(place)}
            whyNot={(place) => (spots.has(place) || !focus ? undefined : movables.get(place)?.whyNot)}
            selected={selected}
            select={(place) => tryToPickUp(place) || select(place)}
          />
        )}
        {[...ghosts.entries()].map(([order, move]) => (
          <Ghost key={order} move={move} />
        ))}
        {children}
      </Viewport>
      {selected && (chosen || Menu) && (
        <ConfirmBubble key={selected} control={camera.control} place={selected} close={deselect}>
          {Menu ? <Menu place={selected} close={deselect} /> : <MoveChoices moves={chosen ?? []} done={deselect} />}
        </ConfirmBubble>
      )}
      <div className="board-tools">
        {tools}
        {mayPoint && (
          <IconButton
            tone={pointing ? "gold" : "glass"}
            art={Pin}
            label={words.point}
            aria-pressed={pointing}
            data-points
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
