import { lazy, Suspense, useLayoutEffect } from "react";
import { readStored } from "./browser/storage";
import { GameScreen } from "./game/GameScreen";
import { BlockedScreen, DisownedScreen, PasswordScreen } from "./home/accessScreens";
import { Home } from "./home/Home";
import { InvitationScreen } from "./home/InvitationScreen";
import { JoinErrorScreen } from "./home/JoinErrorScreen";
import { LatecomerScreen } from "./lobby/LatecomerScreen";
import { Lobby } from "./lobby/Lobby";
import { ownRooms } from "./net/session/plans";
import { session, useSession } from "./net/useSession";
import { isLeagueHash } from "./routes/leagues";
import { mapsInHash } from "./routes/maps";
import { addressInHash, isReviewHash } from "./routes/review";
import { deviceLinkInHash, roomInHash, useHash } from "./routes/rooms";
import { DeviceLinkScreen } from "./share/DeviceLinkScreen";
import { Calls } from "./social/Calls";
import { isShutOut } from "./social/roles";
import { Waiting } from "./ui/CenteredScreen";
import { Notices } from "./ui/Notices";

const KeyScreen = lazy(() => import("./identity/KeyScreen"));
const LeaguePages = lazy(() => import("./leagues/Pages"));
const MapPages = lazy(() => import("./maps/Pages"));
const ReviewPages = lazy(() => import("./review/Pages"));

const dropLinkedKey = () => session.store.update({ linkedKey: undefined });

function RoomScreen({ code }: { code: string }) {
  const { welcome, room, game, joinError } = useSession();
  if (joinError) return <JoinErrorScreen reason={joinError} />;
  // The session follows the address a moment later.
  if (!welcome || room?.code !== code) return <Waiting />;
  if (isShutOut(room)) return <LatecomerScreen room={room} />;
  if (room.status === "lobby") return <Lobby welcome={welcome} room={room} />;
  return game ? <GameScreen room={room} game={game} /> : <Waiting />;
}

export function App() {
  const hash = useHash();
  const { connection, stalled = false, barrier, room, reviewing, linkedKey } = useSession();
  const code = roomInHash(hash);
  const deviceLink = deviceLinkInHash(hash);
  const review = addressInHash(hash);
  const maps = mapsInHash(hash);
  // A game alone or against bots needs no name.
  const named = readStored("name") !== undefined || ownRooms().includes(code ?? review?.code ?? "");
  // Whoever goes from a room to its review stays in the room, and a review can ask to enter it.
  const lookingBack = review && [room?.code, reviewing].includes(review.code) ? review.code : undefined;
  // Joining would take a seat for a player whom the link may be about to replace.
  const wanted = linkedKey ? undefined : (lookingBack ?? (named ? code : undefined));
  const disowned = barrier?.type === "password" ? undefined : barrier;

  // A layout effect runs before the new screen's own effects, which may send requests to the server.
  useLayoutEffect(() => session.navigation.enter(wanted), [wanted]);

  function screen() {
    if (disowned && !linkedKey && !deviceLink) return <DisownedScreen barrier={disowned} />;
    if (connection === "blocked") return <BlockedScreen />;
    if (barrier?.type === "password") return <PasswordScreen refusal={barrier.refusal} />;
    if (linkedKey) return <KeyScreen key={linkedKey} secret={linkedKey} onDone={dropLinkedKey} />;
    if (review?.together && !named && !lookingBack) return <InvitationScreen code={review.code} />;
    if (isReviewHash(hash)) return <ReviewPages />;
    if (isLeagueHash(hash)) return <LeaguePages />;
    if (maps) return <MapPages address={maps} />;
    if (deviceLink) return <DeviceLinkScreen link={deviceLink} />;
    if (!code) return <Home />;
    return named ? <RoomScreen code={code} /> : <InvitationScreen code={code} />;
  }

  return (
    <>
      <Suspense fallback={<Waiting />}>{screen()}</Suspense>
      <Calls />
      <Notices lost={(connection === "lost" || stalled) && !disowned} />
    </>
  );
}
