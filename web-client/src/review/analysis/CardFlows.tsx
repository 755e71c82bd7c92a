/** Where each seat's cards came from, and where they went. */

import { total } from "../../protocol/counts";
import { Who } from "../../table/text/phrases";
import { words } from "../../wording/review";
import { usePosition } from "../model/reviewed";
import { Figure } from "./Figure";
import type { Column, Flow, Totals } from "./totals";
import { Yields } from "./Yields";

/** The hatching of each channel, on a tile of 6 by 6, so that colour is not the only cue. */
const HATCHING: Record<Column, string> = {
  start: "M0 0 6 6",
  production: "",
  spending: "",
  trade: "M-1 1 1-1M0 6 6 0M5 7 7 5",
  bank: "M3 0V6",
  theft: "M0 0 6 6M0 6 6 0",
  discard: "M0 3H6",
  other: "M2 3H4",
};
const CHANNELS = Object.keys(HATCHING) as Column[];

const fillOf = (channel: Column) => `url(#hatch-${channel})`;

function Hatchings() {
  return (
    <svg className="hatchings" aria-hidden>
      {CHANNELS.map((channel) => (
        <pattern key={channel} id={`hatch-${channel}`} width="6" height="6" patternUnits="userSpaceOnUse">
          <rect width="6" height="6" style={{ fill: `var(--${channel})` }} />
          <path d={HATCHING[channel]} />
        </pattern>
      ))}
    </svg>
  );
}

function StackedBar({ counts, most }: { counts: Flow["gained"]; most: number }) {
  const share = (cards: number) => `${(cards / most) * 100}%`;
  const before = (index: number) => CHANNELS.slice(0, index).reduce((sum, channel) => sum + (counts[channel] ?? 0), 0);
  return (
    <svg className="stacked" aria-hidden>
      {CHANNELS.map((channel, index) => (
        <rect
          key={channel}
          x={share(before(index))}
          width={share(counts[channel] ?? 0)}
          height="100%"
          fill={fillOf(channel)}
        />
      ))}
    </svg>
  );
}

function FlowTable({ way, flows }: { way: keyof Flow } & Pick<Totals, "flows">) {
  const { position } = usePosition();
  // The final totals fix the scale and the columns, so the bars grow as the replay advances.
  const atEnd = (flows.at(-1) ?? []).map((flow) => flow[way]);
  const channels = CHANNELS.filter((channel) => atEnd.some((counts) => counts[channel]));
  const most = Math.max(1, ...atEnd.map(total));
  return (
    <Figure title={words.ways[way]}>
      <table className="figures flows">
        <thead>
          <tr>
            <td />
            {channels.map((channel) => (
              <th key={channel} scope="col">
                <svg className="stacked channel-key" aria-hidden>
                  <rect width="100%" height="100%" fill={fillOf(channel)} />
                </svg>
                {words.channels[channel]}
              </th>
            ))}
            <th scope="col">{words.total}</th>
          </tr>
        </thead>
        {[...(flows[position] ?? []).entries()].map(([seat, { [way]: counts }]) => (
          <tbody key={seat}>
            <tr>
              <th scope="row">
                <Who seat={seat} />
              </th>
              {channels.map((channel) => (
                <td key={channel}>{counts[channel] ?? 0}</td>
              ))}
              <td>
                <b>{total(counts)}</b>
              </td>
            </tr>
            <tr aria-hidden>
              <td colSpan={channels.length + 2}>
                <StackedBar counts={counts} most={most} />
              </td>
            </tr>
          </tbody>
        ))}
      </table>
    </Figure>
  );
}

export function CardFlows({ flows, yields }: Pick<Totals, "flows" | "yields">) {
  return (
    <>
      <FlowTable way="gained" flows={flows} />
      <FlowTable way="lost" flows={flows} />
      <Yields yields={yields} />
      <p className="hint">{words.flowsHelp}</p>
      <Hatchings />
    </>
  );
}
