import { useEffect, useRef } from "react";
import { session } from "../net/useSession";
import type { Room } from "../protocol/types";
import { words } from "../wording/company";
import { isHost, seatAskedFor } from "./roles";

function newsBetween(before: Room, now: Room): string | undefined {
  if (now.status === "finished") return undefined;
  if (isHost(now) && !isHost(before)) return words.nowHost;
  if (before.abandon_votes.length > 0 && now.abandon_votes.length === 0) return words.voteOff;
  const answered = seatAskedFor(before) !== undefined && seatAskedFor(now) === undefined;
  return answered && now.seat === null ? words.turnedDown : undefined;
}

/** Tells of changes to the room that would otherwise pass unseen. */
export function useRoomNews(room: Room | undefined) {
  const before = useRef(room);
  useEffect(() => {
    const news = before.current && room && newsBetween(before.current, room);
    if (news) session.tell(news);
    before.current = room;
  }, [room]);
}
