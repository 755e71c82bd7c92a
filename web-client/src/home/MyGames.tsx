import { useEffect, useState } from "react";
import { session, useMessage, useSession, useTitles } from "../net/useSession";
import type { ListedRoom } from "../protocol/types";
import { roomHash } from "../routes/rooms";
import { Names } from "../social/Names";
import { playSound } from "../sound/playback";
import { SOUNDS } from "../sound/sounds";
import { words } from "../wording/shell";
import { timeSince } from "../wording/timeSince";
import { GamePicture } from "./GameCard";

const REFRESH_MS = 20_000;

/** Lists the player's rooms. The server puts those that wait for the player first. */
function useMyRooms(): ListedRoom[] {
  const online = useSession().connection === "online";
  const [rooms, setRooms] = useState<ListedRoom[]>([]);
  useMessage("room_list", (list) => {
    const hasJustStarted = ({ code, status }: ListedRoom) =>
      status === "playing" && rooms.some((known) => known.code === code && known.status === "lobby");
    if (list.rooms.some(hasJustStarted)) playSound(SOUNDS.turn, { urgent: true });
    setRooms(list.rooms);
  });

  useEffect(() => {
    if (!online) return;
    const refresh = () => document.hidden || session.send({ type: "list_rooms" });
    const timer = setInterval(refresh, REFRESH_MS);
    document.addEventListener("visibilitychange", refresh);
    refresh();
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, [online]);

  return rooms;
}

function RoomStatus({ room: { my_turn, status, waiting, seats } }: { room: ListedRoom }) {
  if (my_turn) return <span className="my-turn">{words.yourTurn}</span>;
  return status === "lobby" ? words.inLobby : words.waitingFor(<Names of={waiting.map((seat) => seats[seat])} />);
}

export function MyGames() {
  const titleOf = useTitles();
  const rooms = useMyRooms();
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
                <h3>{titleOf(room.variant)}</h3>
                <p className="hint">
                  <Names of={room.seats.filter(({ name }) => name)} />
                </p>
                <p>
                  <RoomStatus room={room} /> <span className="hint">· {timeSince(room.changed_at)}</span>
                </p>
              </div>
            </a>
          </li>
        ))}
      </ul>
    </>
  );
}
