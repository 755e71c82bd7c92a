import { memo, type ReactNode, useMemo } from "react";
import { Icon, Transform } from "../../art/Icon";
import { Crest, type Paint } from "../../art/pieces";
import { useTable } from "../../table/model/context";
import { nameOf, paintOfSeat } from "../../table/model/queries";
import type { Table } from "../../table/model/types";
import { usePosition } from "../model/reviewed";
import { stepPath, ticksAround } from "./paths";
import { type Axis, TimeChart, useScale } from "./TimeChart";

export interface Series {
  /** Its seat, or the name of a line that is no seat's. */
  owner: number | string;
  paint: Paint;
  /** The values, indexed by position. */
  values: readonly number[];
}

/** Makes a line for each seat from one row of data for each position. */
export function seriesBySeat<Row>(
  rows: readonly Row[],
  table: Table,
  value: (row: Row, seat: number) => number,
): Series[] {
  return table.room.seats.map((_, seat) => ({
    owner: seat,
    paint: paintOfSeat(seat, table),
    values: rows.map((row) => value(row, seat)),
  }));
}

/** The seats' lines are drawn over any other. */
const isSeats = ({ owner }: Series) => typeof owner === "number";

/** Each line carries its player's crest this often, so that colour is not the only cue. */
const CRESTS_PER_LINE = 3;

/** A chart grows by this many pixels for each line beyond the sixth, to keep the lines apart. */
const ROOM_PER_LINE = 24;

const Lines = memo(function Lines({ series }: { series: readonly Series[] }) {
  const scale = useScale();
  const crests = series.flatMap(({ paint, values }, index) =>
    Array.from({ length: CRESTS_PER_LINE }, (_, nth) => {
      const share = (nth + (index + 0.5) / series.length) / CRESTS_PER_LINE;
      const position = Math.floor((0.1 + 0.85 * share) * values.length);
      return { share, paint, x: scale.x(position), y: scale.y(values[position] ?? 0) };
    }),
  );
  return (
    <>
      {[...series.filter((line) => !isSeats(line)), ...series.filter(isSeats)].map(({ paint, values }) => {
        const path = stepPath(values, scale);
        return (
          <g key={paint.fill} className="chart-line">
            <path d={path} className="chart-casing" />
            <path d={path} stroke={paint.fill} />
          </g>
        );
      })}
      <g className="inked">
        {crests.map(({ share, paint, x, y }) => (
          <Transform key={share} x={x} y={y} scale={0.34}>
            <Crest paint={paint} />
          </Transform>
        ))}
      </g>
    </>
  );
});

function PlayheadMarkers({ series }: { series: readonly Series[] }) {
  const { y } = useScale();
  const { position } = usePosition();
  return series.map(({ paint, values }) => (
    <circle key={paint.fill} cy={y(values[position] ?? 0)} r="4" fill={paint.fill} />
  ));
}

interface LineChartProps {
  label: string;
  height: number;
  series: readonly Series[];
  /** The default is round numbers that span every line. */
  ticks?: Axis["ticks"];
  name?: Axis["name"];
  children?: ReactNode;
}

/** Draws lines over the whole game, and below them their values at the playhead. */
export function LineChart({ series, ticks, name = String, children, label, height }: LineChartProps) {
  const { position } = usePosition();
  const table = useTable();
  const axis = useMemo(
    () => ({ ticks: ticks ?? ticksAround(series.flatMap(({ values }) => values)), name }),
    [series, ticks, name],
  );
  return (
    <>
      <TimeChart
        label={label}
        height={height + ROOM_PER_LINE * Math.max(0, series.length - 6)}
        axis={axis}
        atPlayhead={<PlayheadMarkers series={series} />}
      >
        <Lines series={series} />
        {children}
      </TimeChart>
      <ul className="chart-legend">
        {series.map(({ owner, paint, values }) => (
          <li key={paint.fill} className="who" data-wide={typeof owner === "string"}>
            <Icon>
              <Crest paint={paint} />
            </Icon>
            <bdi>{typeof owner === "string" ? owner : nameOf(owner, table)}</bdi> <b>{name(values[position] ?? 0)}</b>
          </li>
        ))}
      </ul>
    </>
  );
}
