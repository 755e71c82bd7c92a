import "./ending.css";
import { useState } from "react";
import { Trophy } from "../art/cards";
import { Icon } from "../art/Icon";
import { Rematch } from "../company";
import type { Outcome } from "../protocol/types";
import { gameHash } from "../review/address";
import { download } from "../review/api";
import { roomHash } from "../route";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { words as fairness } from "../wording/fairness";
import { words } from "../wording/table";
import { FairDicePage } from "./FairDicePage";
import { ScoreRules, Standings } from "./Standings";
import { useTable } from "./table";
import { endingOf } from "./wordingOf";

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
      {table.variant.scored && <ScoreRules />}
      <details className="ending-fairness">
        <summary>{fairness.title}</summary>
        <FairDicePage />
      </details>
      <div className="row ending-links">
        <Button onClick={() => setOpen(false)}>{words.seeBoard}</Button>
        <Button onClick={() => download(table.room.code, "json")}>{words.record}</Button>
        <a className="button" href={roomHash(undefined)}>
          {words.newGame}
        </a>
      </div>
      <div className="row ending-actions">
        <a className="button" href={gameHash(table.room.code)}>
          {words.review}
        </a>
        <Rematch />
      </div>
    </Dialog>
  );
}
