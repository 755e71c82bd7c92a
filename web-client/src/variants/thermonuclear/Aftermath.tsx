import type { CSSProperties } from "react";
import { DieFace } from "../../art/Die";
import { Transform } from "../../art/Icon";
import { at } from "../../board/geometry";
import type { Event } from "../../protocol/generated";
import type { LogEntry } from "../../protocol/types";
import { useTable } from "../../table/model/context";
import type { Table } from "../../table/model/types";
import { Cloud } from "./art";
import { words } from "./wording";

const SECONDS_PER_STRIKE = 0.45;
/** Dice stay on the board until this many more turns have begun. */
const TURNS_SHOWN = 2;

function recentEntries({ log }: Table): LogEntry[] {
  let turns = 0;
  const oldest = log.findLastIndex(({ events }) => {
    turns += events.filter(({ type }) => type === "turn_began").length;
    return turns === TURNS_SHOWN;
  });
  return log.slice(oldest + 1);
}

function dieOf(event: Event): { place: string; die: number; hit: boolean } | undefined {
  if (event.type === "blast_rolled") return { ...event, place: event.corner };
  if (event.type !== "sabotage_rolled") return undefined;
  const place = event.attack.corner ?? event.attack.edge;
  return place ? { ...event, place } : undefined;
}

/** Each event of a move, timed by the number of strikes that came before it. */
function timed({ seq, events }: LogEntry) {
  let strikes = 0;
  return events.map((event, index) => {
    const style: CSSProperties = { animationDelay: `${strikes * SECONDS_PER_STRIKE}s` };
    if (event.type === "missile_struck") strikes++;
    return { key: `${seq}.${index}`, event, style };
  });
}

/** A cloud for each strike, one after another, and each die where it fell: red for a hit. */
export function Aftermath() {
  const table = useTable();
  const entries = recentEntries(table);
  const strikes = entries.filter(({ seq }) => seq > table.joinedAt).flatMap(timed);
  const lastThrow = entries.findLast(({ events }) => events.some(dieOf));
  const dice = (lastThrow ? timed(lastThrow) : []).flatMap(({ event, ...rest }) => {
    const thrown = dieOf(event);
    return thrown ? [{ ...thrown, ...rest }] : [];
  });
  return (
    <>
      {strikes.map(
        ({ key, event, style }) =>
          event.type === "missile_struck" && (
            <g key={key} transform={at(event.hex)}>
              <circle className="shockwave" r="110" style={style} />
              <g className="mushroom" style={style}>
                <Transform y={-62} scale={4.2}>
                  <Cloud />
                </Transform>
              </g>
            </g>
          ),
      )}
      {dice.map((thrown) => {
        const row = dice.filter(({ place }) => place === thrown.place);
        return (
          <g key={thrown.key} transform={at(thrown.place)}>
            <title>{words.blastDie(thrown.die, thrown.hit)}</title>
            <Transform x={(row.indexOf(thrown) - (row.length - 1) / 2) * 34} y={36} scale={0.76}>
              <g className="blast-die" style={thrown.style}>
                <DieFace value={thrown.die} red={thrown.hit} />
              </g>
            </Transform>
          </g>
        );
      })}
    </>
  );
}
