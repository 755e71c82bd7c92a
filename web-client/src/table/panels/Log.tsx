import { Fragment, type ReactNode, useState } from "react";
import type { LogEntry } from "../../protocol/types";
import { Button } from "../../ui/Button";
import { words } from "../../wording/table";
import { TableContext, useActions, useTable } from "../model/context";
import { deferred } from "../model/deferred";
import { seatsAt } from "../model/seatHistory";
import type { Table } from "../model/types";
import { seatEventsAfter, timedOutText } from "../text/SeatEventText";
import { sentenceOf } from "../text/sentences";
import { LogDay, LogTime, stampOf } from "../text/times";

const MOVES_PER_PAGE = 40;
const MOVES_ANNOUNCED = 8;

interface Line {
  key: string;
  type: string;
  text: ReactNode;
  at?: number;
}

function seatLines(table: Table, moves: number): Line[] {
  return seatEventsAfter(table.room, moves).map((text, index) => ({
    key: `seat ${moves}.${index}`,
    type: "seat",
    text,
  }));
}

/** A move is told with the seats as they were held then, so that a deed keeps its doer's name. */
function moveLines({ seq, events, timedOut, at }: LogEntry, number: number, table: Table): Line[] {
  const seats = seatsAt(table.room, number);
  const then = { ...table, room: { ...table.room, seats } };
  // The lines are kept, and must not each hold on to a copy of the log.
  const kept = { ...then, log: [], legal: [] };
  return [
    ...(timedOut === undefined ? [] : [{ key: `${seq}.late`, type: "timed_out", text: timedOutText(timedOut) }]),
    ...events.map((event, index) => ({ key: `${seq}.${index}`, type: event.type, text: sentenceOf(event, then) })),
  ]
    .filter(({ text }) => text !== null)
    .map((line) => ({ ...line, at, text: <TableContext value={kept}>{line.text}</TableContext> }));
}

const written = new WeakMap<LogEntry, Pick<Table, "room" | "seat"> & { lines: Line[] }>();

/** A move's lines are written once, so that the next move does not render the whole log again. */
function writtenLines(entry: LogEntry, number: number, table: Table): Line[] {
  const { room, seat } = table;
  const known = written.get(entry);
  if (known?.room === room && known.seat === seat) return known.lines;
  const lines = moveLines(entry, number, table);
  written.set(entry, { room, seat, lines });
  return lines;
}

/** The lines of the last so many moves, leaving out those up to the `seq` `after`. */
function linesOf(table: Table, moves: number, after = -1): Line[] {
  const { log, earlierMoves = 0 } = table;
  const entries = log.slice(-moves).filter(({ seq }) => seq > after);
  const before = earlierMoves + log.length - entries.length;
  return [
    ...seatLines(table, before),
    ...entries.flatMap((entry, index) => {
      const number = before + index + 1;
      return [...writtenLines(entry, number, table), ...seatLines(table, number)];
    }),
  ];
}

/** Gives the lines their days and times. A line about a seat has neither. */
function stamped(lines: readonly Line[]) {
  let before: number | undefined;
  return lines.map((line) => {
    const stamp = stampOf(line.at, before, line.type === "turn_began");
    before = line.at ?? before;
    return { ...line, ...stamp };
  });
}

/** The actions change with every move, so only this button reads them. */
function EarlierButton({ moves, setMoves }: { moves: number; setMoves(moves: number): void }) {
  const { log } = useTable();
  const { loadEarlierLog } = useActions();

  function showEarlier() {
    const more = Math.min(moves, log.length) + 3 * MOVES_PER_PAGE;
    if (more > log.length) loadEarlierLog?.();
    setMoves(more);
  }

  return <Button onClick={showEarlier}>{words.earlier}</Button>;
}

export const Log = deferred(function Log() {
  const table = useTable();
  const [moves, setMoves] = useState(MOVES_PER_PAGE);
  const whole = table.log.length <= moves && !table.earlierMoves;

  // The outer box is laid out from the bottom up, which keeps it scrolled to the newest line.
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard
    <div className="log" role="log" aria-label={words.log} aria-live="off" tabIndex={0}>
      <div className="log-lines">
        {whole ? <p className="hint">{words.logBegins}</p> : <EarlierButton moves={moves} setMoves={setMoves} />}
        {stamped(linesOf(table, moves)).map(({ key, type, text, day, time }) => (
          <Fragment key={key}>
            <LogDay day={day} />
            <p data-event={type}>
              <LogTime time={time} />
              {text}
            </p>
          </Fragment>
        ))}
      </div>
    </div>
  );
});

/** Reads each new line to a screen reader, whether or not the log is in sight. */
export const Announcer = deferred(function Announcer() {
  const table = useTable();
  return (
    <div className="visually-hidden announcer" aria-live="polite">
      {linesOf(table, MOVES_ANNOUNCED, table.joinedAt).map(({ key, text }) => (
        <p key={key}>{text}</p>
      ))}
    </div>
  );
});

/** Shows the log's newest line, on a screen that has no room for the log. */
export const Ticker = deferred(function Ticker({ onTap }: { onTap(): void }) {
  const line = linesOf(useTable(), 4).at(-1);
  return (
    <p className="ticker" aria-hidden onClick={onTap}>
      {line && <span key={line.key}>{line.text}</span>}
    </p>
  );
});
