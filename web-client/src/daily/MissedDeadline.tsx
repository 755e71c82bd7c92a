import { useEffect, useReducer } from "react";
import type { Game, Room } from "../protocol/types";
import { Notice } from "../social/notices/Notice";
import { Button } from "../ui/Button";
import { words } from "../wording/daily";
import { words as table } from "../wording/table";
import { missesRead } from "./perGame";

/** How many turns of the player's have begun after so many moves. */
function turnsAfter(moves: number, { log, earlierMoves = 0, seat }: Game): number {
  const events = log.slice(Math.max(0, moves - earlierMoves)).flatMap((entry) => entry.events);
  return events.filter((event) => event.type === "turn_began" && event.seat === seat).length;
}

/** Tells the player that a bot has played for them, until they have taken note of it or made a move. */
export function MissedDeadline({ room, game }: { room: Room; game: Game }) {
  const { code, seat, seat_history: history = [] } = room;
  const [, render] = useReducer((renders: number) => renders + 1, 0);
  const hasMoved = game.log.at(-1)?.sentHere;
  const unread = history.slice(missesRead.read(code)).filter((event) => event.seat === seat);
  const misses = unread.filter(({ kind }) => kind === "missed_deadline").length;

  useEffect(() => {
    if (hasMoved && misses > 0) missesRead.write(code, history.length);
  }, [hasMoved, misses, code, history.length]);

  function dismiss() {
    missesRead.write(code, history.length);
    render();
  }

  // Another device may have told of it long ago. While the bot still plays, another notice says so.
  const isOld = () => turnsAfter(unread.at(-1)?.moves ?? 0, game) > 1;
  if (misses === 0 || hasMoved || isOld() || room.seats[seat ?? -1]?.stand_in) return null;
  return (
    <Notice text={words.botPlayedForYou}>
      <Button onClick={dismiss}>{table.gotIt}</Button>
    </Notice>
  );
}
