import { memo, type ReactNode, useMemo } from "react";
import type { Event, ReplayMove } from "../../protocol/generated";
import { TableContext } from "../../table/model/context";
import type { Table } from "../../table/model/types";
import { who } from "../../table/text/phrases";
import { timedOutText } from "../../table/text/SeatEventText";
import { sentenceOf } from "../../table/text/sentences";
import { words } from "../../wording/review";
import { whyStopped } from "../model/pastTable";
import { useReviewed } from "../model/reviewed";

const beginsTurn = ({ type }: Event) => type === "turn_began";

/** The table's log leaves some moves out, but here each move needs a line. */
function quietMove({ seat, events }: ReplayMove): ReactNode {
  const [event] = events;
  if (event?.type === "offer_answered") return (event.accepted ? words.accepted : words.declined)(who(seat));
  return (events.some(beginsTurn) ? words.endedTurn : words.passed)(who(seat));
}

function sentencesOf(move: ReplayMove, brief: boolean, table: Table): ReactNode[] {
  const stopped = whyStopped(table);
  if (stopped) return [stopped];
  const outcomes = brief ? move.events.filter(({ type }) => table.variant.keyEvents?.includes(type)) : [];
  const sentences = (outcomes.length > 0 ? outcomes : move.events)
    .filter((event) => !(brief && beginsTurn(event)))
    .map((event) => sentenceOf(event, table))
    .filter((sentence) => sentence !== null);
  const told = sentences.length > 0 ? sentences.slice(0, brief ? 1 : undefined) : [quietMove(move)];
  return move.timed_out ? [timedOutText(move.seat), ...told] : told;
}

/**
 * Describes a move using the board as it was then, because a hex may later burn or sink. With `brief` it gives only the
 * first sentence, and leaves out whose turn comes next.
 */
export const MoveText = memo(function MoveText({ position, brief = false }: { position: number; brief?: boolean }) {
  const { replay, tableAt } = useReviewed();
  const table = useMemo(() => tableAt(position), [tableAt, position]);
  const move = replay.moves[position - 1];
  const sentences = move ? sentencesOf(move, brief, table) : [words.beforeFirstMove];
  return (
    <TableContext value={table}>
      {[...sentences.entries()].map(([key, sentence]) => (
        <span key={key} className="move-text">
          {sentence}{" "}
        </span>
      ))}
    </TableContext>
  );
});
