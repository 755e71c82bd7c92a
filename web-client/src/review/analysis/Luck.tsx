/** Charts that compare the dice with their expected results. */
import { memo, useMemo } from "react";
import { paintStyle } from "../../art/pieces";
import type { PastRoll } from "../../protocol/generated";
import { DiceChart } from "../../table/menu/DiceChart";
import { paintOfSeat } from "../../table/model/queries";
import { Who } from "../../table/text/phrases";
import { words } from "../../wording/review";
import { LineChart, seriesBySeat } from "../charts/LineChart";
import { type Axis, TimeChart, useScale } from "../charts/TimeChart";
import { usePosition, useReviewed } from "../model/reviewed";
import { Figure } from "./Figure";
import { sumOf, type Totals } from "./totals";

const SUMS: Axis = { ticks: Array.from({ length: 11 }, (_, index) => index + 2) };

const RollDots = memo(function RollDots({ rolls }: { rolls: readonly PastRoll[] }) {
  const { x, y } = useScale();
  const dots = (seven: boolean) => {
    const fallen = rolls.filter((roll) => (sumOf(roll) === 7) === seven);
    return [...new Set(fallen.map((roll) => `M${Math.round(x(roll.move))} ${y(sumOf(roll))}h.1`))].join("");
  };
  return (
    <g className="roll-dots">
      <path d={dots(false)} />
      <path d={dots(true)} data-seven />
    </g>
  );
});

function Production({ harvests }: Pick<Totals, "harvests">) {
  const { opening } = useReviewed();
  const { position } = usePosition();
  const series = useMemo(
    () => seriesBySeat(harvests, opening, (row, seat) => (row[seat]?.produced ?? 0) - (row[seat]?.expected ?? 0)),
    [harvests, opening],
  );
  const most = Math.max(1, ...(harvests.at(-1) ?? []).flatMap(({ produced, expected }) => [produced, expected]));
  const share = (cards: number) => `${(cards / most) * 100}%`;
  return (
    <Figure title={words.production} help={words.productionHelp}>
      <LineChart label={words.productionChart} height={140} series={series} name={words.signed} />
      <table className="figures">
        <thead>
          <tr>
            <td colSpan={2} />
            <th scope="col">{words.produced}</th>
            <th scope="col">{words.expected}</th>
            <th scope="col">{words.blocked}</th>
          </tr>
        </thead>
        <tbody>
          {[...(harvests[position] ?? []).entries()].map(([seat, { produced, expected, blocked }]) => (
            <tr key={seat} style={paintStyle(paintOfSeat(seat, opening))}>
              <th scope="row">
                <Who seat={seat} />
              </th>
              <td className="harvest">
                <svg aria-hidden>
                  <rect y="3" height="12" rx="3" width={share(produced)} />
                  <line y2="18" x1={share(expected)} x2={share(expected)} />
                </svg>
              </td>
              <td>{produced}</td>
              <td>{words.number(expected)}</td>
              <td>{blocked}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Figure>
  );
}

export function Luck({ rolls, totals }: { rolls: readonly PastRoll[]; totals: Totals }) {
  const { position } = usePosition();
  return (
    <>
      <Figure title={words.dice}>
        <DiceChart counts={totals.dice[position] ?? []} />
        <TimeChart label={words.rollsChart} height={160} axis={SUMS}>
          <RollDots rolls={rolls} />
        </TimeChart>
        <p className="hint">{words.rollsHelp}</p>
      </Figure>
      <Production harvests={totals.harvests} />
    </>
  );
}
