/** Notices about whatever holds the game up or needs an answer, each with its buttons. */
import { type ReactNode, useState } from "react";
import { session, useSession } from "../net/useSession";
import type { Game, Room } from "../protocol/types";
import { Button } from "../ui/Button";
import { useCompact } from "../ui/useMedia";
import { words as shell } from "../wording/shell";
import { words } from "../wording/social";
import { ChatPreview } from "./chat/ChatPreview";
import { Names } from "./Names";
import { PeopleDialog } from "./PeopleDialog";
import { absentSeats, isHost, seatAskedFor, seatsOnOffer } from "./roles";
import { useRoomToasts } from "./useRoomToasts";

function Notice({ text, children }: { text: ReactNode; children?: ReactNode }) {
  return (
    <div className="table-notice paper">
      <p>{text}</p>
      {children}
    </div>
  );
}

function Paused({ room: { paused_by, seats, seat } }: { room: Room }) {
  if (paused_by === undefined) return null;
  return (
    <Notice text={words.pausedBy(<Names of={[seats[paused_by]]} />)}>
      {seat !== null && (
        <Button tone="green" onClick={() => session.send({ type: "pause", paused: false })}>
          {words.resume}
        </Button>
      )}
    </Notice>
  );
}

function Vote({ room: { abandon_votes: votes, seats, seat }, game }: { room: Room; game: Game }) {
  if (votes.length === 0) return null;
  const mayVote = seat !== null && !game.view.players[seat]?.out;
  const voted = seat !== null && votes.includes(seat);
  const voters = <Names of={votes.map((voter) => seats[voter])} />;
  const vote = (agree: boolean) => session.send({ type: "vote_abandon", agree });
  return (
    <Notice text={voted ? words.youVoted : words.wantToAbandon(voters, votes.length)}>
      {mayVote && !voted && (
        <Button tone="red" onClick={() => vote(true)}>
          {words.agree}
        </Button>
      )}
      {mayVote && <Button onClick={() => vote(false)}>{words.playOn}</Button>}
    </Notice>
  );
}

/**
 * Reports an absent player only while the game waits for them. In a game that lasts for days, most players are away.
 */
function Absence({ room, game }: { room: Room; game: Game }) {
  const seat = absentSeats(room, game).find((absent) => game.view.waiting.includes(absent));
  if (seat === undefined) return null;
  return (
    <Notice text={words.isAway(<Names of={[room.seats[seat]]} />)}>
      <Button onClick={() => session.send({ type: "hand_to_bot", seat })}>{words.handToBot}</Button>
    </Notice>
  );
}

/** Shows the host one request for a seat at a time. */
function SeatRequest({ room }: { room: Room }) {
  const asker = room.watchers.find(({ asks_for }) => asks_for !== undefined);
  if (asker?.asks_for === undefined || !isHost(room)) return null;
  const occupant = room.seats[asker.asks_for];
  const name = <Names of={[asker]} />;
  const answer = (agree: boolean) => session.send({ type: "answer_seat", watcher: asker.id, agree });
  return (
    <Notice
      text={occupant?.kind === "empty" ? words.asksForSeat(name) : words.asksToReplace(name, <Names of={[occupant]} />)}
    >
      <Button tone="green" onClick={() => answer(true)}>
        {words.letIn}
      </Button>
      <Button onClick={() => answer(false)}>{words.turnDown}</Button>
    </Notice>
  );
}

function Latecomer({ room, game }: { room: Room; game?: Game }) {
  const [choosing, setChoosing] = useState(false);
  if (seatAskedFor(room) !== undefined) {
    return (
      <Notice text={words.youAsked}>
        <Button onClick={() => session.send({ type: "ask_seat" })}>{shell.cancel}</Button>
      </Notice>
    );
  }
  // The lobby needs no notice, because it already shows the free seats.
  if (!game || seatsOnOffer(room, game).length === 0) return null;
  return (
    <Notice text={words.seatOnOffer}>
      <Button tone="gold" onClick={() => setChoosing(true)}>
        {words.joinIn}
      </Button>
      {choosing && <PeopleDialog room={room} close={() => setChoosing(false)} />}
    </Notice>
  );
}

export function TableNotices() {
  const { room, game } = useSession();
  const compact = useCompact();
  useRoomToasts(room);
  if (!room) return null;
  return (
    <div className="table-notices" aria-live="polite">
      {room.status !== "finished" && (
        <>
          <Paused room={room} />
          {game && <Vote room={room} game={game} />}
          {game && <Absence room={room} game={game} />}
          <SeatRequest room={room} />
          <Latecomer room={room} game={game} />
        </>
      )}
      {game && compact && <ChatPreview />}
    </div>
  );
}
