import "./ending.css";
import { useState } from "react";
import { Star, Trophy } from "../art/cards";
import { Icon } from "../art/Icon";
import { paintStyle } from "../art/pieces";
import type { Outcome } from "../protocol/types";
import { roomHash } from "../route";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { words } from "../wording/table";
import { entriesOf } from "./counts";
import { scoreLook } from "./looks";
import { Named, Who } from "./phrases";
import { paintOfSeat, useTable } from "./table";
import { endingOf } from "./wordingOf";

export function Standings({ winners }: { winners: readonly number[] }) {
  const table = useTable();
  const rows = table.view.hands
    .map((hand, seat) => ({ seat, won: winners.includes(seat), points: hand?.points ?? 0, score: { ...hand?.score } }))
    .sort((a, b) => Number(b.won) - Number(a.won) || b.points - a.points);
  return (
    <ol className="standings" aria-label={words.results}>
      {rows.map(({ seat, won, points, score }) => (
        <li key={seat} className="standing" data-won={won} style={paintStyle(paintOfSeat(seat, table))}>
          <Who seat={seat} />
          <span className="standing-parts">
            {entriesOf(score).map(([part, worth]) => (
              <span key={part}>
                <Named look={scoreLook(part, table)} /> <b>{worth}</b>
              </span>
            ))}
          </span>
          <span className="standing-total" role="img" aria-label={words.points(points)}>
            <Icon art={won ? Trophy : Star} />
            {points}
          </span>
        </li>
      ))}
    </ol>
  );
}

/** Who won and how the points add up. It can be put aside to look at the board. */
export function Ending({ outcome }: { outcome: Outcome }) {
  const table = useTable();
  const [open, setOpen] = useState(true);
  const { title, text, art = Trophy, Body } = endingOf(outcome, table);

  if (!open) {
    return (
      <Button tone="gold" className="button big results" onClick={() => setOpen(true)}>
        <Icon art={art} /> {words.results}
      </Button>
    );
  }
  return (
    <Dialog
      className="ending"
      onClose={() => setOpen(false)}
      title={
        <>
          <Icon art={art} />
          <span>{title(outcome, table)}</span>
        </>
      }
    >
      {text && <p className="ending-text">{text(outcome, table)}</p>}
      {Body && <Body />}
      {table.variant.scored && <Standings winners={outcome.winners} />}
      <div className="row ending-actions">
        <Button onClick={() => setOpen(false)}>{words.seeBoard}</Button>
        <a className="button" href={`api/games/${table.room.code}/record`} download={`hexhold-${table.room.code}.json`}>
          {words.record}
        </a>
        <a className="button" data-tone="gold" href={roomHash(undefined)}>
          {words.newGame}
        </a>
      </div>
    </Dialog>
  );
}
