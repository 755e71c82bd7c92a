import { useEffect, useRef } from "react";
import { session, useMessage } from "../../net/useSession";
import type { Room } from "../../protocol/types";
import { showToast } from "../../ui/toasts";
import { words } from "../../wording/social";
import { isHost, seatAskedFor, seatsOnOffer } from "../roles";

/** The seat that the user had asked for, if the request is gone and they are still a spectator. */
function closedRequest(before: Room, now: Room): number | undefined {
  return seatAskedFor(now) === undefined && now.seat === null ? seatAskedFor(before) : undefined;
}

function toastForChange(before: Room, now: Room): string | undefined {
  if (now.status === "finished") return undefined;
  if (isHost(now) && !isHost(before)) return words.nowHost;
  if (before.abandon_votes.length > 0 && now.abandon_votes.length === 0) return words.voteOff;
  return closedRequest(before, now) === undefined ? undefined : words.turnedDown;
}

/**
 * Shows a toast for changes to the room that are easy to miss. It also repeats a request for a seat that a lost
 * connection ended.
 */
export function useRoomToasts(room: Room | undefined) {
  const last = useRef(room);
  const reconnected = useRef(false);
  useMessage("welcome", () => {
    reconnected.current = true;
  });

  useEffect(() => {
    const before = last.current;
    last.current = room;
    if (!before || !room) return;
    const seat = reconnected.current ? closedRequest(before, room) : undefined;
    reconnected.current = false;
    if (seat !== undefined && seatsOnOffer(room, session.state.game).includes(seat)) {
      return session.send({ type: "ask_seat", seat });
    }
    const news = toastForChange(before, room);
    if (news) showToast(news);
  }, [room]);
}
