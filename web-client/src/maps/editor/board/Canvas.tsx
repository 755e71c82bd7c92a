import "./canvas.css";
import { type KeyboardEvent, type RefObject, useMemo, useRef, useState } from "react";
import { centreOf, toPixel, WHOLE_BOARD } from "../../../board/camera";
import { contains, hexPath, pointOf } from "../../../board/geometry";
import { type Painter, Viewport } from "../../../board/Viewport";
import type { Board, MapFile, MapProblem } from "../../../protocol/generated";
import { useStableCallback } from "../../../ui/hooks/useStableCallback";
import { hexAfterKey, hexAt, hexesAlong } from "../model/grid";
import { berthsAround } from "../model/map";
import { applied, type Brush, paintsStrokes, placeAt } from "../model/tools";
import { words } from "../wording";
import { Drawing } from "./Drawing";
import { describe } from "./describe";
import { edgePath, Grid, ProblemMarks, Zones } from "./marks";
import type { EditorFrame } from "./useFrame";

interface CanvasProps {
  frame: EditorFrame;
  map: MapFile;
  /** A deal, which is shown in the map's place. */
  board?: Board;
  brush: Brush;
  pans: boolean;
  problems: readonly MapProblem[];
  shown?: MapProblem;
  cursorRef: RefObject<SVGGElement | null>;
  /** A tap, a key or a whole stroke. A tap that found no place has none. */
  onApply(places: readonly string[]): void;
}

/** Collects the hexes of a drag. They are drawn at once, but the draft gets them only at the end, as one step. */
function useStroke({ control }: EditorFrame, onDone: CanvasProps["onApply"]) {
  const [stroke, setStroke] = useState<readonly string[]>([]);
  const hexes = useRef(stroke);
  const done = useStableCallback(onDone);

  // A captured pointer goes on over the buttons, where nothing should be painted.
  function isInSight(hex: string): boolean {
    const { camera, screen } = control.state;
    return contains(
      { x: 0, y: 0, ...screen },
      { ...toPixel(pointOf(hex), camera, control.state), width: 0, height: 0 },
    );
  }

  const painter: Painter = {
    extend(from, to) {
      const added = hexesAlong(from, to).filter((hex) => isInSight(hex) && !hexes.current.includes(hex));
      if (added.length === 0) return;
      hexes.current = [...hexes.current, ...added];
      setStroke(hexes.current);
    },
    end(kept) {
      if (kept) done(hexes.current);
      hexes.current = [];
      setStroke(hexes.current);
    },
  };
  return { stroke, painter };
}

/** The keyboard's place on the board: a hex, and for harbours one of its coasts. */
function useCursor({ frame: { control }, map, brush, onApply }: CanvasProps) {
  const [hex, setHex] = useState(() => hexAt(centreOf(WHOLE_BOARD, control.state)));
  const [turns, setTurns] = useState(0);
  const edges = brush.tool === "harbor" ? berthsAround(map, [hex]) : [];
  const edge = edges.at(turns % edges.length);

  function onKeyDown(event: KeyboardEvent) {
    const { key, shiftKey, repeat, altKey, metaKey } = event;
    const next = hexAfterKey(key, hex);
    if (altKey || metaKey || (!next && key !== "Enter" && key !== " ")) return;
    event.preventDefault();
    if (!next) {
      const place = brush.tool === "harbor" ? edge : hex;
      if (!repeat) onApply(place ? [place] : []);
    } else if (shiftKey && edge) {
      setTurns(turns + (key === "ArrowRight" || key === "ArrowDown" ? 1 : -1));
    } else if (contains(control.state.island, { ...pointOf(next), width: 0, height: 0 })) {
      setHex(next);
      setTurns(0);
      control.reveal(pointOf(next));
    }
  }
  return { hex, edge, setHex, onKeyDown };
}

/** The board on which a map is drawn. */
export function Canvas(props: CanvasProps) {
  const { frame, map, board, brush, pans, problems, shown, cursorRef, onApply } = props;
  const { stroke, painter } = useStroke(frame, onApply);
  const cursor = useCursor(props);
  const [hasFocus, setHasFocus] = useState(false);
  const drawn = useMemo(() => applied(map, brush, stroke), [map, brush.tool, brush.choice, brush.pool, stroke]);
  const cursorShape = cursor.edge ? edgePath(cursor.edge) : hexPath(96, pointOf(cursor.hex));

  return (
    <div className="editor-canvas" data-paints={!pans && !board}>
      <Viewport
        control={frame.control}
        label={board ? words.dealtBoard : words.board}
        painter={!pans && !board && paintsStrokes(brush.tool) ? painter : undefined}
        onTap={({ point }) => {
          const place = placeAt(map, brush, point);
          cursor.setHex(hexAt(point));
          onApply(place ? [place] : []);
        }}
      >
        {!board && <Grid control={frame.control} hexes={drawn.hexes} />}
        <Drawing map={board ?? drawn} isDealt={board !== undefined} />
        {!board && <Zones start={drawn.start} regions={drawn.regions} />}
        {!board && <ProblemMarks problems={problems} shown={shown} />}
        {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: it takes the arrows from a screen reader */}
        <g
          ref={cursorRef}
          className="editor-cursor"
          role="application"
          aria-label={words.cursor}
          tabIndex={0}
          onKeyDown={cursor.onKeyDown}
          onFocus={() => setHasFocus(true)}
          onBlur={() => setHasFocus(false)}
        >
          {cursor.edge && <path d={hexPath(96, pointOf(cursor.hex))} className="editor-cursor-hex" />}
          <path d={cursorShape} className="spot-focus-rim" />
          <path d={cursorShape} className="spot-focus" />
        </g>
      </Viewport>
      <p className="visually-hidden" aria-live="polite" data-cursor>
        {hasFocus && describe(board ? { ...map, ...board } : map, problems, cursor.hex, cursor.edge)}
      </p>
    </div>
  );
}
