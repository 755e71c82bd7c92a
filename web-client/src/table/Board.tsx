import { type ReactNode, useMemo, useRef, useState } from "react";
import { Fit, Pin } from "../art/glyphs";
import { boxAround, cornersOf, edgesOf, nearest, type Point, pointOf } from "../board/geometry";
import { berthOf } from "../board/Harbor";
import { useGestures } from "../board/useGestures";
import { session } from "../net/useSession";
import { IconButton } from "../ui/Button";
import { words } from "../wording/table";
import { lookOf, spotsOf } from "./moves";
import { Pointers } from "./Pointers";
import { piecesOf, Scenery } from "./Scenery";
import { Bubble, Spot } from "./Spots";
import { useActions, useTable } from "./table";

/** A tap this many pixels or board units from a spot, whichever is more, snaps to it. */
const SNAP = { pixels: 30, units: 45 };

/** `children` are drawn on top, in the board's coordinates. */
export function Board({ children }: { children?: ReactNode }) {
  const table = useTable();
  const { variant, view } = table;
  const { focus } = useActions();
  const svg = useRef<SVGSVGElement>(null);
  const [selected, setSelected] = useState<string>();
  const [pointing, setPointing] = useState(false);
  const hexes = view.board.hexes.map(({ at }) => at);
  const box = boxAround([
    ...hexes.flatMap(cornersOf).map((corner) => ({ ...pointOf(corner), radius: variant.margin })),
    ...view.board.harbors.map(({ edge }) => berthOf(edge, hexes)),
  ]);
  // The same element every time, so that panning and selecting do not draw it again.
  const scenery = useMemo(() => <Scenery />, []);

  const spots = spotsOf(table, focus);
  const chosen = selected ? spots.get(selected) : undefined;
  if (selected && !chosen) setSelected(undefined);

  function select(place: string | undefined) {
    const [move] = (place && spots.get(place)) || [];
    const gather = move && lookOf(move.type, variant).gather;
    if (gather) gather(move, table);
    else setSelected(place);
  }

  function pointAt(point: Point, reach: number) {
    const place = nearest([...hexes, ...hexes.flatMap(cornersOf), ...hexes.flatMap(edgesOf)], point, reach);
    if (place) session.send({ type: "point", place });
    togglePointing();
  }

  function togglePointing() {
    if (pointing) session.dismiss();
    else session.tell(words.pointHint);
    setSelected(undefined);
    setPointing(!pointing);
  }

  function tap(point: Point, unitsPerPixel: number) {
    const reach = Math.max(SNAP.units, SNAP.pixels * unitsPerPixel);
    if (pointing) return pointAt(point, reach);
    const spot = nearest([...spots.keys()], point, reach);
    select(spot);
    if (spot) return;
    const description = [hexes.flatMap(cornersOf), hexes]
      .map((places) => nearest(places, point, reach))
      .map((place) => place && variant.describe?.(place, table))
      .find(Boolean);
    if (description) session.tell(description);
  }

  const { viewBox, moved, reset, handlers } = useGestures(box, tap);
  const occupied = new Set(piecesOf(view).map(({ place }) => place));
  const [previewed] = chosen ?? [];
  const Preview = previewed && lookOf(previewed.type, variant).Preview;

  return (
    <div className="stage-board" data-anchor="board">
      <svg
        ref={svg}
        className="board inked"
        viewBox={`${viewBox.x} ${viewBox.y} ${viewBox.width} ${viewBox.height}`}
        aria-label={words.board}
        {...handlers}
      >
        {scenery}
        {[...spots].map(([place, moves]) => (
          <Spot
            key={place}
            place={place}
            moves={moves}
            occupied={occupied.has(place)}
            selected={place === selected}
            select={() => select(place)}
          />
        ))}
        {Preview && (
          <g className="ghost">
            <Preview move={previewed} />
          </g>
        )}
        <Pointers />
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
      {chosen && <Bubble key={selected} board={svg} moves={chosen} close={() => setSelected(undefined)} />}
      {moved && (
        <div className="board-reset">
          <IconButton tone="glass" art={Fit} label={words.wholeBoard} onClick={reset} />
        </div>
      )}
    </div>
  );
}
