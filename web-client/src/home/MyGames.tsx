import { Arrow } from "../art/glyphs";
import { Icon } from "../art/Icon";
import { countIcon, useTab } from "../browser/tab";
import { useMessage, useTitles } from "../net/useSession";
import type { ListedRoom } from "../protocol/types";
import { roomHash } from "../routes/rooms";
import { Names } from "../social/Names";
import { playSound } from "../sound/playback";
import { SOUNDS } from "../sound/sounds";
import { shortDeadline } from "../wording/dates";
import { words } from "../wording/shell";
import { timeSince } from "../wording/timeSince";
import { GamePicture } from "./GamePicture";

/** Sounds when a lobby's game starts, and shows in the tab how many games wait. */
function useRoomAlerts(rooms: readonly ListedRoom[]) {
  useMessage("room_list", (list) => {
    const hasJustStarted = ({ code, status }: ListedRoom) =>
      status === "playing" && rooms.some((known) => known.code === code && known.status === "lobby");
    if (list.rooms.some(hasJustStarted)) playSound(SOUNDS.turn, { urgent: true });
  });

  const waiting = rooms.filter((room) => room.my_turn).length;
  useTab(waiting > 0 ? { title: `(${waiting}) ${words.yourTurn} · hexhold`, icon: countIcon(waiting) } : {});
}

function RoomStatus({ room: { my_turn, offer, status, waiting, seats } }: { room: ListedRoom }) {
  if (my_turn) return <span className="my-turn">{words.yourTurn}</span>;
  if (offer) return <span className="my-turn">{words.offerWaits}</span>;
  return status === "lobby" ? words.inLobby : words.waitingFor(<Names of={waiting.map((seat) => seats[seat])} />);
}

/** Leads to the first game that waits, because on a phone the list begins below the first screen. */
export function WaitingGames({ rooms }: { rooms: readonly ListedRoom[] }) {
  return (
    <a className="button waiting-games" data-tone="green" href={roomHash(rooms[0]?.code)}>
      {words.gamesWait(rooms.length)} <Icon art={Arrow} />
    </a>
  );
}

export function MyGames({ rooms }: { rooms: readonly ListedRoom[] }) {
  const titleOf = useTitles();
  useRoomAlerts(rooms);
  if (rooms.length === 0) return null;
  return (
    <>
      <h2>{words.myGames}</h2>
      <ul className="my-games" aria-label={words.myGames}>
        {rooms.map((room) => (
          <li key={room.code}>
            <a className="my-game paper" href={roomHash(room.code)}>
              <GamePicture id={room.variant} />
              <div>
                <h3>{room.name ?? titleOf(room.variant)}</h3>
                <p className="hint">
                  {room.name && `${titleOf(room.variant)} · `}
                  <Names of={room.seats.filter(({ name }) => name)} />
                </p>
                <p>
                  <RoomStatus room={room} />{" "}
                  <span className="hint">
                    · {room.deadline ? words.until(shortDeadline(room.deadline)) : timeSince(room.changed_at)}
                  </span>
                </p>
              </div>
            </a>
          </li>
        ))}
      </ul>
    </>
  );
}
