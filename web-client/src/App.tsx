import { lazy, Suspense, useLayoutEffect } from "react";
import { Blocked, Erased, Locked } from "./home/barriers";
import { Adoption, Invitation, ShutOut } from "./home/gates";
import { Home } from "./home/Home";
import { Lobby } from "./lobby/Lobby";
import { recall } from "./net/memory";
import { session, useSession } from "./net/useSession";
import { gameInHash, isReviewHash } from "./review/address";
import { deviceKeyInHash, roomInHash, useHash } from "./route";
import { TableScreen } from "./table/TableScreen";
import { Waiting } from "./ui/Gate";

const ReviewPages = lazy(() => import("./review/Pages"));

function RoomScreen({ code }: { code: string }) {
  const { welcome, room, game, shutOut } = useSession();
  if (shutOut) return <ShutOut reason={shutOut} />;
  // The session follows the address a moment later.
  if (!welcome || room?.code !== code) return <Waiting />;
  if (room.status === "lobby") return <Lobby welcome={welcome} room={room} />;
  return game ? <TableScreen room={room} game={game} /> : <Waiting />;
}

export function App() {
  const hash = useHash();
  const { room, blocked, locked, erased } = useSession();
  const code = roomInHash(hash);
  const deviceKey = deviceKeyInHash(hash);
  // Playing alone takes no name.
  const named = recall("name") !== undefined || code === recall("alone");
  // A player who looks back at their game stays at its table.
  const lookingBack = room && room.code === gameInHash(hash) ? room.code : undefined;
  const wanted = lookingBack ?? (named ? code : undefined);

  // Before any effect of the new screen, which may ask the server for something.
  useLayoutEffect(() => session.enter(wanted), [wanted]);

  function screen() {
    if (erased) return <Erased reason={erased} />;
    if (blocked) return <Blocked />;
    if (locked) return <Locked {...locked} />;
    if (isReviewHash(hash)) return <ReviewPages />;
    if (deviceKey) return <Adoption deviceKey={deviceKey} />;
    if (!code) return <Home />;
    return named ? <RoomScreen code={code} /> : <Invitation code={code} />;
  }

  return <Suspense fallback={<Waiting />}>{screen()}</Suspense>;
}
