/** Charts that show who was leading, and when that changed. */
import { memo, useMemo } from "react";
import { Icon } from "../../art/Icon";
import { type Paint, paintOf } from "../../art/pieces";
import type { Fetched } from "../../net/http";
import type { Analysis, Statistics, SwingCause } from "../../protocol/generated";
import { TableContext } from "../../table/model/context";
import { Who } from "../../table/text/phrases";
import { Pending } from "../../ui/Pending";
import { words } from "../../wording/review";
import { LineChart, type Series, seriesBySeat } from "../charts/LineChart";
import { spreadApart } from "../charts/paths";
import { useScale } from "../charts/TimeChart";
import { usePosition, useReviewed } from "../model/reviewed";
import { MoveText } from "../replay/MoveText";
import { Choice } from "./Choice";
import { CERTAIN, chancesOfNobody } from "./chances";
import { Figure } from "./Figure";

const MARK_ROOM = 20;
const QUARTERS = [0, 0.25, 0.5, 0.75, 1];
const TEAM: Paint = { ...paintOf(undefined), fill: "var(--gold)", symbol: paintOf("purple").symbol };

/** The mark is round for luck and square for a decision, both on the chart and in the list. */
function SwingMark({ cause, number }: { cause: SwingCause; number: number }) {
  return (
    <g className="swing-mark" data-cause={cause}>
      <rect x="-9" y="-9" width="18" height="18" rx={cause === "luck" ? 9 : 2} />
      <text dy="0.35em">{number}</text>
    </g>
  );
}

const SwingMarks = memo(function SwingMarks({ analysis: { swings, chances } }: { analysis: Analysis }) {
  const { x, y } = useScale();
  const points = swings.map(({ move, seat }) => ({ x: x(move), y: y((chances[move]?.[seat] ?? 0) / CERTAIN) }));
  const tops = spreadApart(points, MARK_ROOM, y(0.5));
  return (
    <>
      <path
        className="swing-stems"
        d={points.map((point, index) => `M${point.x} ${point.y}V${tops[index]}`).join("")}
      />
      {swings.map(({ move, cause }, index) => (
        <g key={move} transform={`translate(${x(move)} ${tops[index]})`} data-landmark={move}>
          <SwingMark cause={cause} number={index + 1} />
        </g>
      ))}
    </>
  );
});

function isTeam({ team, chances }: Analysis): boolean {
  return team && chances[0]?.length !== 1;
}

function ChanceChart({ analysis }: { analysis: Analysis }) {
  const { opening } = useReviewed();
  const series = useMemo((): Series[] => {
    const seats = seriesBySeat(analysis.chances, opening, (row, seat) => (row[seat] ?? 0) / CERTAIN);
    if (isTeam(analysis)) return [{ owner: words.team, paint: TEAM, values: seats[0]?.values ?? [] }];
    const nobody = chancesOfNobody(analysis);
    return nobody ? [...seats, { owner: words.nobodyWins, paint: paintOf(undefined), values: nobody }] : seats;
  }, [analysis, opening]);
  return (
    <LineChart label={words.chancesChart} height={176} series={series} ticks={QUARTERS} name={words.percent}>
      <SwingMarks analysis={analysis} />
    </LineChart>
  );
}

export function Chances({ fetched }: { fetched: Fetched<Analysis> }) {
  const analysis = fetched.data;
  return (
    <Figure title={words.chances} help={analysis?.status === "done" ? words.estimate : undefined}>
      {!analysis && <Pending fetched={fetched} />}
      {analysis?.status === "working" && (
        <label className="pending analysing">
          {words.analysing(words.percent(analysis.percent / 100))}
          <progress max="100" value={analysis.percent} />
        </label>
      )}
      {analysis?.status === "impossible" && <p>{words.noAnalysis}</p>}
      {analysis?.status === "done" && <ChanceChart analysis={analysis} />}
    </Figure>
  );
}

export function Points({ points }: Pick<Statistics, "points">) {
  const { opening } = useReviewed();
  const series = useMemo(() => seriesBySeat(points, opening, (row, seat) => row[seat] ?? 0), [points, opening]);
  return (
    <Figure title={words.points} help={words.pointsHelp}>
      <LineChart label={words.pointsChart} height={128} series={series} />
    </Figure>
  );
}

/** Charts the buildings, for a game that has no points. */
export function Buildings() {
  const { opening, timeline } = useReviewed();
  const series = useMemo(() => {
    const players = Array.from({ length: timeline.last + 1 }, (_, position) => timeline.viewAt(position).players);
    return seriesBySeat(players, opening, (row, seat) => {
      const { settlements = [], cities = [] } = row[seat] ?? {};
      return settlements.length + 2 * cities.length;
    });
  }, [timeline, opening]);
  return (
    <Figure title={words.buildings} help={words.buildingsHelp}>
      <LineChart label={words.buildingsChart} height={128} series={series} />
    </Figure>
  );
}

export function Swings({ analysis, advise }: { analysis: Analysis; advise(): void }) {
  const { position, goTo } = usePosition();
  const { tableAt } = useReviewed();
  if (analysis.swings.length === 0) return null;
  return (
    <Figure title={words.swings}>
      <ol className="swings">
        {analysis.swings.map(({ move, seat, change, cause, played }, index) => (
          <li key={move}>
            <button
              type="button"
              aria-current={move === position && "step"}
              onClick={() => {
                goTo(move);
                if (cause === "decision") advise();
              }}
            >
              <Icon>
                <g transform="scale(2.5)">
                  <SwingMark cause={cause} number={index + 1} />
                </g>
              </Icon>
              <span className="swing-story">
                <span className="hint">{words.swingAt(words.causes[cause], move)}</span>{" "}
                <span>
                  {cause === "decision" ? <Choice number={move} move={played} /> : <MoveText position={move} brief />}
                </span>
              </span>
              <span className="swing-change" data-gain={change > 0}>
                <TableContext value={tableAt(move)}>{isTeam(analysis) ? words.team : <Who seat={seat} />}</TableContext>{" "}
                <b>{words.percentChange(change / CERTAIN)}</b>
              </span>
            </button>
          </li>
        ))}
      </ol>
    </Figure>
  );
}
