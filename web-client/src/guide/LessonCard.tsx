import "./guide.css";
import { useEffect, useMemo, useState } from "react";
import { Arrow, Cross } from "../art/glyphs";
import { markSeen } from "../preferences/seenHints";
import { roomHash } from "../routes/rooms";
import { useActions, useTable } from "../table/model/context";
import { may } from "../table/model/moves";
import { placeInWords } from "../table/text/phrases";
import { Button, IconButton } from "../ui/Button";
import { Confirmation } from "../ui/Confirmation";
import { focusOn, isFocusLost } from "../ui/focus";
import { chooseLesson } from "./lesson";
import { Pointer } from "./Pointer";
import { endGuide, markRead, markSet, useProgress } from "./progress";
import { words } from "./wording";

/** The hint that each lesson makes needless. */
const HINTS: Record<string, string | undefined> = {
  settle: "settle",
  settleAgain: "settleAgain",
  road: "road",
  roll: "roll",
  buildRoad: "build",
  bank: "trade",
  partner: "offer",
  knight: "card",
  robber: "robber",
  seven: "tooMany",
};

function LeaveButton() {
  const [asking, setAsking] = useState(false);
  const { title, text, yes, no } = words.leave;
  return (
    <>
      <IconButton art={Cross} label={title} className="button round guide-leave" onClick={() => setAsking(true)} />
      {asking && (
        <Confirmation title={title} yes={yes} no={no} onConfirm={endGuide} onClose={() => setAsking(false)}>
          <p>{text}</p>
        </Confirmation>
      )}
    </>
  );
}

/** The current lesson's sentence, its buttons and its pointer. */
export default function LessonCard() {
  const table = useTable();
  const progress = useProgress();
  const { pending } = useActions();
  const { id, kind, text, targets, place } = useMemo(() => chooseLesson(table, progress), [table, progress]);
  const turn = table.view.turn.number;

  useEffect(() => {
    if (kind === "task") markSet(id, turn);
    const hint = HINTS[id];
    if (hint) markSeen(hint);
  }, [id, kind, turn]);

  // Next disappears when a task follows, and the keyboard's focus with it.
  useEffect(() => {
    if (kind === "task" && targets && isFocusLost()) focusOn(...targets);
  }, [kind, targets]);

  // Rolling again dismisses the last lesson.
  const playingOn = kind === "closing" && may(table, "end_turn");
  useEffect(() => {
    if (playingOn) endGuide();
  }, [playingOn]);

  return (
    <section className="guide paper" aria-label={words.guide} data-lesson={id} data-kind={kind}>
      {kind !== "closing" && <LeaveButton />}
      <p aria-live="polite" aria-atomic>
        {text}
        {place && <span className="visually-hidden"> {words.suggested(placeInWords(place, table))}</span>}
      </p>
      {kind === "read" && (
        <IconButton className="button round guide-next" art={Arrow} label={words.next} onClick={() => markRead(id)} />
      )}
      {kind === "closing" && (
        <>
          <a className="button" href={roomHash(undefined)} onClick={endGuide}>
            {words.newGame}
          </a>
          <Button className="button guide-next" onClick={endGuide}>
            {words.playOn}
          </Button>
        </>
      )}
      {targets && !pending && <Pointer key={id} targets={targets} tap={kind === "task"} />}
    </section>
  );
}
