import { Again } from "../art/glyphs";
import { Logo } from "../art/Logo";
import { type Send, useAnswer } from "../net/http";
import type { AdminPlayers, AdminRooms, AdminSummary } from "../protocol/generated";
import { Button, IconButton } from "../ui/Button";
import { Pending } from "../ui/Pending";
import { Listing, useListing } from "./Listing";
import { PlayerRow } from "./PlayerRow";
import { RoomRow } from "./RoomRow";
import { Overview, Storage } from "./summary";
import { words } from "./wording";

export function Dashboard({ send, signOut }: { send: Send; signOut(): void }) {
  const summary = useAnswer<AdminSummary>(send, "summary");
  const rooms = useListing<AdminRooms>(send, "rooms");
  const players = useListing<AdminPlayers>(send, "players");

  function refresh() {
    for (const asked of [summary, rooms.asked, players.asked]) asked.askAgain();
  }

  // Whatever changes a room changes its players and the totals too.
  const change: Send = (path, init) => send(path, init).finally(refresh);

  return (
    <main className="sea admin">
      <header className="row">
        <h1 className="grow">
          <Logo /> <small>{words.admin}</small>
        </h1>
        <IconButton tone="glass" art={Again} label={words.refresh} onClick={refresh} />
        <Button tone="glass" onClick={signOut}>
          {words.signOut}
        </Button>
      </header>
      {summary.answer ? (
        <>
          <Overview summary={summary.answer} />
          <Storage summary={summary.answer} send={send} />
        </>
      ) : (
        <div className="paper admin-wide">
          <Pending asked={summary} />
        </div>
      )}
      <Listing {...words.roomList} listing={rooms}>
        {rooms.asked.answer?.rooms.map((room) => (
          <RoomRow key={room.code} room={room} send={change} />
        ))}
      </Listing>
      <Listing {...words.playerList} listing={players}>
        {players.asked.answer?.players.map((player) => (
          <PlayerRow key={player.id} player={player} send={change} />
        ))}
      </Listing>
    </main>
  );
}
