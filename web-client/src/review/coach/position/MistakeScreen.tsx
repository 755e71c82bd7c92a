import { useEffect, useMemo } from "react";
import { Bulb } from "../../../art/glyphs";
import type { Mistake } from "../../../protocol/generated";
import { reportHash } from "../../../routes/report";
import { Hand } from "../../../table/cards/Hand";
import { Button, IconButton } from "../../../ui/Button";
import { focusOn } from "../../../ui/focus";
import { useSecondTapGuard } from "../../../ui/secondTap";
import { showToast } from "../../../ui/toasts";
import { translate } from "../../../wording/server";
import { inPoints } from "../figures";
import { type MarkedMove, MarkLine, MoveMarks, MoveWithTerms, placesOf } from "../marks";
import { useMoment } from "../useMoment";
import { words } from "../wording";
import { PositionFrame } from "./PositionFrame";
import { ReplayLink } from "./ReplayLink";
import { isSameMove } from "./sameMove";
import { usePastPosition } from "./usePastPosition";
import { type Attempt, type Stage, useRetry } from "./useRetry";

const OFFERS = ["offer_trade", "invite_offers", "counter_trade"];

const isSolved = (stage: Stage) => stage.name === "judged" && stage.attempt.verdict.grade === "best";

function markedIn(stage: Stage, { played, better }: Mistake): MarkedMove[] {
  if (stage.name === "shown") {
    return [
      { kind: "played", move: played },
      { kind: "better", move: better },
    ];
  }
  if (stage.name !== "judged") return [{ kind: "played", move: played }];
  const { move } = stage.attempt;
  if (!isSolved(stage)) return [{ kind: "tried", move }];
  // The reason is about the coach's move, so that is shown beside one that is as good.
  const tried: MarkedMove[] = isSameMove(move, better) ? [] : [{ kind: "tried", move }];
  return [...tried, { kind: "best", move: better }];
}

function Verdict({ attempt: { move, verdict, isPart }, mistake }: { attempt: Attempt; mistake: Mistake }) {
  const { grade, cost } = verdict;
  const known = isSameMove(move, mistake.better) ? "found" : isSameMove(move, mistake.played) && "repeated";
  return (
    <p>
      <strong data-grade={grade}>{words.verdicts[known || grade]}</strong> {cost > 0 && words.triedCost(inPoints(cost))}{" "}
      {isPart && words.firstOnly}
    </p>
  );
}

function Note({ stage, mistake }: { stage: Stage; mistake: Mistake }) {
  return (
    <>
      {stage.name === "judged" && <Verdict attempt={stage.attempt} mistake={mistake} />}
      {markedIn(stage, mistake).map(({ kind, move }) => (
        <MarkLine key={kind} kind={kind}>
          <MoveWithTerms move={move} />
        </MarkLine>
      ))}
      {stage.name === "asking" && (
        <p>
          {words.costs(inPoints(mistake.cost))} <strong>{words.invitation}</strong>
        </p>
      )}
      {stage.name === "trying" && <strong>{words.task}</strong>}
      {(stage.name === "shown" || isSolved(stage)) && <p className="coach-reason">{translate(mistake.reason)}</p>}
    </>
  );
}

/** A costly decision in its position. The player may look for the better move, or be shown it. */
export function MistakeScreen({ seat, mistake, next }: { seat: number; mistake: Mistake; next?: Mistake }) {
  const past = usePastPosition(mistake.move);
  const { code } = past.room;
  const moment = useMoment(mistake.move);
  const { stage, busy, begin, send, show } = useRetry(code, mistake);
  const { position, sent } = stage.name === "trying" ? stage : {};
  const table = useMemo(() => {
    if (!position) return past;
    const { view, legal } = position;
    return {
      ...past,
      view,
      legal,
      default: position.default,
      me: view.players[seat],
      hand: view.hands[seat] ?? undefined,
    };
  }, [past, position, seat]);
  const marked = markedIn(stage, mistake);
  const revealed = stage.name === "shown" || isSolved(stage);

  // The coach's buttons come up where the game's were.
  useSecondTapGuard(sent !== undefined);
  useEffect(() => {
    if (stage.name !== "trying") focusOn(".coach-note");
  }, [stage.name]);

  function explain(type: string) {
    showToast(!position ? words.notTrying : OFFERS.includes(type) ? words.noOffers : words.notPossible);
  }

  const goOn = () => location.assign(reportHash(code, seat, next?.move));
  const buttons = (
    <div className="coach-buttons">
      <Button tone={revealed ? undefined : "gold"} greyed={busy} onClick={begin}>
        {stage.name === "judged" ? words.anotherTry : words.tryAgain}
      </Button>
      {!revealed && <Button onClick={show}>{words.showSolution}</Button>}
      {(next || revealed) && (
        <Button tone={revealed ? "gold" : undefined} onClick={goOn}>
          {next ? words.next : words.done}
        </Button>
      )}
    </div>
  );

  return (
    <PositionFrame
      table={table}
      callbacks={{ send, explain, undo: () => explain("undo") }}
      pending={sent && { moves: [sent], offline: false }}
      title={position ? undefined : moment}
      tool={
        position ? (
          <IconButton tone="glass" art={Bulb} label={words.showSolution} onClick={show} />
        ) : (
          <ReplayLink move={mistake.move} seat={seat} />
        )
      }
      // A ghost among the lit spots would pass for a piece.
      marks={!position && <MoveMarks moves={marked} />}
      inView={position ? [] : marked.flatMap(({ move }) => placesOf(move, table))}
      note={<Note stage={stage} mistake={mistake} />}
      dock={
        !position && (
          <>
            {table.hand && <Hand hand={table.hand} />}
            {buttons}
          </>
        )
      }
    />
  );
}
