import { memo, type Ref, useLayoutEffect, useRef, useState } from "react";
import { seatEventsAfter } from "../../table/text/SeatEventText";
import { LogDay, LogTime, stampOf } from "../../table/text/times";
import { Button } from "../../ui/Button";
import { words } from "../../wording/review";
import { words as tableWords } from "../../wording/table";
import { usePosition, useReviewed } from "../model/reviewed";
import { MoveText } from "./MoveText";

/** The log draws a page of this many moves, and one more page on either side, however long the game is. */
const PAGE = 30;

interface LineProps {
  position: number;
  /** The first line that is drawn always has its day and time. */
  first: boolean;
  when: "past" | "now" | "future";
  goTo(position: number): void;
  ref?: Ref<HTMLButtonElement>;
}

const Line = memo(function Line({ position, first, when, goTo, ref }: LineProps) {
  const { opening, replay } = useReviewed();
  const seatEvents = seatEventsAfter(opening.room, position);
  const move = replay.moves[position - 1];
  const beginsTurn = move?.events.some(({ type }) => type === "turn_began") ?? false;
  const { day, time } = stampOf(move?.at, first ? undefined : replay.moves[position - 2]?.at, beginsTurn);
  // The arrow keys walk the log, so one stop for Tab is enough.
  return (
    <li data-when={when}>
      <LogDay day={day} />
      <button
        ref={ref}
        type="button"
        aria-current={when === "now" && "step"}
        tabIndex={when === "now" ? 0 : -1}
        onClick={() => goTo(position)}
      >
        <span className="move-number">{position}</span>
        <span>
          <LogTime time={time} />
          <MoveText position={position} />
        </span>
      </button>
      {[...seatEvents.entries()].map(([key, text]) => (
        <p key={key} className="seat-note">
          {text}
        </p>
      ))}
    </li>
  );
});

/** Scrolls a line to the middle of its box, unless it is well in sight. Nothing else on the page moves. */
function reveal(line: HTMLElement, box: HTMLElement) {
  const top = line.offsetTop - box.scrollTop;
  const margin = box.clientHeight / 6;
  if (top < margin || top + line.offsetHeight > box.clientHeight - margin) {
    box.scrollTop = line.offsetTop - (box.clientHeight - line.offsetHeight) / 2;
  }
}

/** Shows the log near the current move. A click on a line jumps to its move. */
export function MoveLog() {
  const { last } = useReviewed().timeline;
  const { position, goTo } = usePosition();
  const box = useRef<HTMLElement>(null);
  const current = useRef<HTMLButtonElement>(null);
  const page = Math.floor(position / PAGE);
  const [extra, setExtra] = useState({ page, before: 0, after: 0 });
  if (extra.page !== page) setExtra({ page, before: 0, after: 0 });
  const from = Math.max(0, (page - 1) * PAGE - extra.before);
  const to = Math.min(last, (page + 2) * PAGE + extra.after);

  useLayoutEffect(() => {
    if (!box.current || !current.current) return;
    reveal(current.current, box.current);
    if (box.current.querySelector("li :focus")) current.current.focus({ preventScroll: true });
  }, [position]);

  return (
    <section ref={box} className="move-log" aria-label={tableWords.log}>
      {from > 0 && (
        <Button onClick={() => setExtra({ ...extra, before: extra.before + 3 * PAGE })}>{tableWords.earlier}</Button>
      )}
      <ol>
        {Array.from({ length: to - from + 1 }, (_, index) => from + index).map((line) => (
          <Line
            key={line}
            ref={line === position ? current : undefined}
            position={line}
            first={line === from}
            when={line === position ? "now" : line < position ? "past" : "future"}
            goTo={goTo}
          />
        ))}
      </ol>
      {to < last && (
        <Button onClick={() => setExtra({ ...extra, after: extra.after + 3 * PAGE })}>{words.later}</Button>
      )}
    </section>
  );
}
