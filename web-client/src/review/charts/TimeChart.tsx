/** A chart whose x axis is the game's moves. It shows the playhead, which a click or a drag moves. */
import "./charts.css";
import { createContext, memo, type PointerEvent, type ReactNode, use, useMemo, useRef } from "react";
import { words } from "../../wording/review";
import { usePosition, useReviewed } from "../model/reviewed";
import { roundStep, type Scale } from "./paths";
import { useWidth } from "./useWidth";

const MARGIN = { left: 40, right: 14, top: 12, bottom: 22 };
const PIXELS_PER_LABEL = 44;
/** A pointer that strays further than this, in pixels, is dragging. */
const SLOP = 9;

export interface Axis {
  /** The ticks in rising order, from the bottom of the chart to its top. */
  ticks: readonly number[];
  name?(value: number): string;
}

const ScaleContext = createContext<Scale>({ x: () => 0, y: () => 0 });

/** Changes only with the chart's size, so a memoised plot is drawn once. */
export const useScale = () => use(ScaleContext);

const Grid = memo(function Grid({
  axis: { ticks, name = String },
  width,
  height,
}: {
  axis: Axis;
  width: number;
  height: number;
}) {
  const { x, y } = useScale();
  const { replay, timeline } = useReviewed();
  const { rounds } = timeline;
  const fork = replay.game.inherited_moves;
  const every = roundStep(rounds.length, Math.max(1, (width - MARGIN.left) / PIXELS_PER_LABEL));
  return (
    <g className="chart-grid">
      {ticks.map((tick) => (
        <g key={tick} transform={`translate(0 ${y(tick)})`} data-zero={tick === 0}>
          <line x1={MARGIN.left} x2={width - MARGIN.right} />
          <text x={MARGIN.left - 5} dy="0.35em" textAnchor="end">
            {name(tick)}
          </text>
        </g>
      ))}
      {fork !== undefined && (
        <g className="chart-fork" transform={`translate(${x(fork)} 0)`}>
          <line y1={MARGIN.top - 2} y2={height - MARGIN.bottom} />
          <text y={MARGIN.top - 4} textAnchor={fork > timeline.last / 2 ? "end" : "start"}>
            {words.playedOn}
          </text>
        </g>
      )}
      <text y={height - 4}>{words.roundAxis}</text>
      {rounds
        .filter(({ round, position }) => round % every === 0 && x(position) > MARGIN.left + 8)
        .map(({ round, position }) => (
          <text key={round} x={x(position)} y={height - 4} textAnchor="middle">
            {round}
          </text>
        ))}
    </g>
  );
});

interface TimeChartProps {
  label: string;
  height: number;
  axis: Axis;
  /** Drawn on the playhead's line, in a layer of its own. */
  atPlayhead?: ReactNode;
  /** A click on a shape with `data-landmark` goes to the move that it names. */
  children: ReactNode;
}

export function TimeChart({ label, height, axis, atPlayhead, children }: TimeChartProps) {
  const last = Math.max(1, useReviewed().timeline.last);
  const { position, goTo } = usePosition();
  const [box, width] = useWidth();
  const press = useRef<{ left: number; move: number }>(undefined);
  const span = width - MARGIN.left - MARGIN.right;

  const scale = useMemo((): Scale => {
    const [least = 0, greatest = 1] = [axis.ticks[0], axis.ticks.at(-1)];
    const rise = (height - MARGIN.top - MARGIN.bottom) / (greatest - least);
    return {
      x: (move) => MARGIN.left + (move / last) * span,
      y: (value) => MARGIN.top + (greatest - value) * rise,
    };
  }, [axis, height, last, span]);

  const leftOf = (event: PointerEvent) => event.clientX - event.currentTarget.getBoundingClientRect().left;
  const moveAt = (left: number) => ((left - MARGIN.left) / span) * last;

  // Nothing happens on the press itself: the finger may be about to scroll the page.
  const handlers = {
    onPointerDown(event: PointerEvent) {
      event.currentTarget.setPointerCapture(event.pointerId);
      const landmark = (event.target as Element).closest<SVGElement>("[data-landmark]")?.dataset.landmark;
      press.current = { left: leftOf(event), move: Number(landmark ?? moveAt(leftOf(event))) };
    },
    onPointerMove(event: PointerEvent) {
      if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
      if (press.current && Math.abs(leftOf(event) - press.current.left) < SLOP) return;
      press.current = undefined;
      goTo(moveAt(leftOf(event)));
    },
    onPointerUp(event: PointerEvent) {
      if (press.current && event.currentTarget.hasPointerCapture(event.pointerId)) goTo(press.current.move);
    },
  };

  return (
    <div ref={box} className="chart" role="img" aria-label={label} style={{ height }} {...handlers}>
      {span > 0 && (
        <ScaleContext value={scale}>
          <svg width={width} height={height} aria-hidden>
            <Grid axis={axis} width={width} height={height} />
            {children}
          </svg>
          <svg
            className="chart-playhead"
            width="1"
            height={height}
            style={{ translate: scale.x(position) }}
            aria-hidden
          >
            <line y1={MARGIN.top - 6} y2={height - MARGIN.bottom + 4} />
            {atPlayhead}
          </svg>
        </ScaleContext>
      )}
    </div>
  );
}
