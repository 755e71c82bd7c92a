/** The volcano, gold and technology options: their art, and their marks on the board. */
import "./specialRules.css";
import type { ReactNode } from "react";
import { DieFace } from "../../art/Die";
import { Transform } from "../../art/Icon";
import { at, hexPath } from "../../board/geometry";
import type { Event } from "../../protocol/generated";
import { useTable } from "../../table/model/context";
import type { Table } from "../../table/model/types";
import { words } from "./wording";

function SmokingCrater() {
  return (
    <>
      <path d="M-4-9Q-10-15-3-17-2-23 5-21 13-22 11-15 11-10 4-9Z" fill="#eceaf0" strokeWidth="1.3" />
      <path d="M-23 21-7-8H7L23 21Z" fill="#5a4a52" />
      <path d="M-7-8H7L9-4Q0 0-9-4Z" fill="#e8622a" strokeWidth="1.4" />
    </>
  );
}

export function Volcano() {
  return (
    <>
      <path d="M-7-12-15-20M0-14V-23M7-12 15-20" stroke="#ff7a1f" strokeWidth="4.5" />
      <path d="M-23 21-7-8H7L23 21Z" fill="#5a4a52" />
      <path d="M-7-8H7L12 2Q8 6 5 1 3 14-1 4-5 9-7 2L-12 2Z" fill="#ff7a1f" strokeWidth="1.6" />
    </>
  );
}

export function Nugget() {
  return (
    <>
      <path d="M-20 10-14-6 0-13 15-6 20 9 8 18H-10Z" fill="#f9c93c" />
      <path d="M-1 3 15-4 18.5 8.5 7.5 16.5H-3Z" fill="#dd9a17" stroke="none" />
      <path d="M-12 2-9-4-2-7" fill="none" stroke="#fff6cf" strokeWidth="3" />
      <path d="M14-24 16-18 22-16 16-14 14-8 12-14 6-16 12-18Z" fill="#fff" strokeWidth="1.3" />
    </>
  );
}

/** The events since the last roll for production, each with a key, and whether this page saw it happen. */
export function sinceLastRoll({ log, joinedAt }: Table): { event: Event; key: string; fresh: boolean }[] {
  const start = log.findLastIndex(({ events }) => events.some(({ type }) => type === "rolled"));
  return log
    .slice(Math.max(0, start))
    .flatMap(({ seq, events }) =>
      events.map((event, index) => ({ event, key: `${seq}.${index}`, fresh: seq > joinedAt })),
    );
}

/** A die that was rolled for one hex, right of its number. */
function HexDie({ value, red }: { value: number; red?: boolean }) {
  return (
    <Transform x={56} y={16} scale={0.85} turn={10}>
      <g className="hex-die">
        <DieFace value={value} red={red} />
      </g>
    </Transform>
  );
}

function markOf(event: Event): ReactNode {
  if (event.type === "volcano_stirred") {
    return (
      <g transform={at(event.hex)}>
        {event.erupted && (
          <g>
            <title>{words.eruption}</title>
            <path className="lava" d={hexPath(96)} />
            <Transform y={-54} scale={2.1}>
              <g className="burst">
                <Volcano />
              </g>
            </Transform>
          </g>
        )}
        <HexDie value={event.die} red={event.erupted} />
      </g>
    );
  }
  if (event.type !== "gold_sought") return null;
  return (
    <g transform={at(event.hex)}>
      {event.found && (
        <g>
          <title>{words.goldFind}</title>
          <path className="glitter" d={hexPath(89)} />
          <Transform y={-44} scale={1.9}>
            <g className="burst">
              <Nugget />
            </g>
          </Transform>
        </g>
      )}
      <HexDie value={event.die} />
    </g>
  );
}

/** Which hexes may erupt or hold gold, and what the last roll did to them. */
export function SpecialRuleMarks() {
  const table = useTable();
  const { volcano, gold } = table.room.options;
  const numbered = (kind: string) => table.view.board.hexes.filter(({ terrain, number }) => terrain === kind && number);
  return (
    <>
      {volcano &&
        numbered("mountains").map((hex) => (
          <g key={hex.at} transform={at(hex.at)}>
            <Transform y={-47} scale={1.75}>
              <SmokingCrater />
            </Transform>
          </g>
        ))}
      {gold &&
        numbered("hills").map((hex) => (
          <g key={hex.at} transform={at(hex.at)}>
            <Transform x={52} y={-22} scale={0.72}>
              <Nugget />
            </Transform>
          </g>
        ))}
      {sinceLastRoll(table).map(({ event, key, fresh }) => {
        const mark = markOf(event);
        return (
          mark && (
            <g key={key} data-fresh={fresh}>
              {mark}
            </g>
          )
        );
      })}
    </>
  );
}
