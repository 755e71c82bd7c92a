import { useState } from "react";
import { Button } from "../../ui/Button";
import { words } from "../../wording/table";
import { useTable } from "../model/context";
import type { Table } from "../model/types";
import { sentenceOf } from "../text/sentences";

const MOVES_PER_PAGE = 40;
const MOVES_ANNOUNCED = 8;

function linesOf(table: Table, moves: number, after = -1) {
  return table.log
    .slice(-moves)
    .filter(({ seq }) => seq > after)
    .flatMap(({ seq, events }) =>
      events.map((event, index) => ({ key: `${seq}.${index}`, type: event.type, text: sentenceOf(event, table) })),
    )
    .filter(({ text }) => text !== null);
}

export function Log() {
  const table = useTable();
  const [moves, setMoves] = useState(MOVES_PER_PAGE);
  // The outer box is laid out from the bottom up, which keeps it scrolled to the newest line.
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard
    <div className="log" role="log" aria-label={words.log} aria-live="off" tabIndex={0}>
      <div className="log-lines">
        {table.log.length <= moves && <p className="hint">{words.logBegins}</p>}
        {table.log.length > moves && (
          <Button onClick={() => setMoves(moves + 3 * MOVES_PER_PAGE)}>{words.earlier}</Button>
        )}
        {linesOf(table, moves).map(({ key, type, text }) => (
          <p key={key} data-event={type}>
            {text}
          </p>
        ))}
      </div>
    </div>
  );
}

/** Reads each new line to a screen reader, whether or not the log is in sight. */
export function Announcer() {
  const table = useTable();
  return (
    <div className="visually-hidden announcer" aria-live="polite">
      {linesOf(table, MOVES_ANNOUNCED, table.joinedAt).map(({ key, text }) => (
        <p key={key}>{text}</p>
      ))}
    </div>
  );
}

/** Shows the log's newest line, on a screen that has no room for the log. */
export function Ticker() {
  const line = linesOf(useTable(), 4).at(-1);
  return (
    <p className="ticker" aria-hidden>
      {line && <span key={line.key}>{line.text}</span>}
    </p>
  );
}
