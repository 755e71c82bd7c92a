import { Suspense, useEffect } from "react";
import { Invitation, ShutOut, Waiting } from "./home/gates";
import { Home } from "./home/Home";
import { Lobby } from "./lobby/Lobby";
import { recall, remember } from "./net/memory";
import { session, useSession } from "./net/useSession";
import { useRoomCode } from "./route";
import { TableScreen } from "./table/TableScreen";

export function App() {
  const code = useRoomCode();
  const { welcome, room, game, shutOut } = useSession();
  // Playing alone takes no name.
  const named = recall("name") !== undefined || code === recall("alone");
  const seated = game !== undefined && game.seat !== null;
  const over = game?.view.outcome !== undefined;

  useEffect(() => session.enter(named ? code : undefined), [named, code]);

  useEffect(() => {
    if (seated && !over && room) remember("room", room.code);
    else if ((over || shutOut) && code === recall("room")) remember("room", undefined);
  }, [seated, over, shutOut, room, code]);

  if (!code) return <Home />;
  if (!named) return <Invitation code={code} />;
  if (shutOut) return <ShutOut reason={shutOut} />;
  if (!welcome || !room) return <Waiting />;
  if (room.status === "lobby") return <Lobby welcome={welcome} room={room} />;
  return <Suspense fallback={<Waiting />}>{game ? <TableScreen room={room} game={game} /> : <Waiting />}</Suspense>;
}
