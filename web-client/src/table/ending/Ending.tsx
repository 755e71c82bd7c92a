import "./ending.css";
import type { ComponentType, ReactNode } from "react";
import { useState } from "react";
import { Trophy } from "../../art/cards";
import { Icon } from "../../art/Icon";
import type { Outcome } from "../../protocol/types";
import { gameHash } from "../../routes/review";
import { roomHash } from "../../routes/rooms";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { words as fairness } from "../../wording/fairness";
import { words } from "../../wording/table";
import { FairDicePage } from "../menu/FairDicePage";
import { useActions, useTable } from "../model/context";
import { endingOf } from "../text/sentences";
import { ScoreRules, Standings } from "./Standings";

interface EndingProps {
  outcome: Outcome;
  /** The talking points, and the summary to share. */
  summary?: ReactNode;
  /** Goes under the standings. */
  afterResult?: ReactNode;
  rematch: ReactNode;
  ReviewTogether: ComponentType<{ onlyIfLed?: boolean }>;
}

/** Shows who won and how the points add up. The player can close it to look at the board. */
export function Ending({ outcome, summary, afterResult, rematch, ReviewTogether }: EndingProps) {
  const table = useTable();
  const { downloadRecord } = useActions();
  const [open, setOpen] = useState(true);
  const { title, text, art = Trophy, Body } = endingOf(outcome, table);

  if (!open) {
    return (
      <div className="row results">
        <Button tone="gold" className="button big" onClick={() => setOpen(true)}>
          <Icon art={art} /> {words.results}
        </Button>
        <ReviewTogether onlyIfLed />
      </div>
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
      <div className="ending-columns">
        <div className="ending-result">
          {Body && <Body />}
          {table.variant.scored && <Standings winners={outcome.winners} />}
          {afterResult}
        </div>
        <div className="ending-summary">{summary}</div>
        {table.variant.scored && <ScoreRules />}
      </div>
      <details className="ending-fairness">
        <summary>{fairness.title}</summary>
        <FairDicePage />
      </details>
      <div className="row ending-links">
        <Button onClick={() => setOpen(false)}>{words.seeBoard}</Button>
        <Button onClick={downloadRecord}>{words.record}</Button>
        <a className="button" href={roomHash(undefined)}>
          {words.newGame}
        </a>
      </div>
      <div className="row ending-actions">
        <a className="button" href={gameHash(table.room.code)}>
          {words.review}
        </a>
        <ReviewTogether />
        {rematch}
      </div>
    </Dialog>
  );
}
