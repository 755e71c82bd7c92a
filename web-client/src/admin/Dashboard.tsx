import { Again } from "../art/glyphs";
import { Logo } from "../art/Logo";
import { type Send, useFetch } from "../net/http";
import type { AdminMaps, AdminPlayers, AdminRooms, AdminSummary } from "../protocol/generated";
import { Button, IconButton } from "../ui/Button";
import { Pending } from "../ui/Pending";
import { Listing, useListing } from "./Listing";
import { MapRow } from "./MapRow";
import { PlayerRow } from "./PlayerRow";
import { RoomRow } from "./RoomRow";
import { Overview, Storage } from "./summary";
import { words } from "./wording";

export function Dashboard({ send, signOut }: { send: Send; signOut(): void }) {
  const summary = useFetch<AdminSummary>(send, "summary");
  const rooms = useListing<AdminRooms>(send, "rooms");
  const players = useListing<AdminPlayers>(send, "players");
  const maps = useListing<AdminMaps>(send, "maps");

  function refresh() {
    for (const fetched of [summary, rooms.fetched, players.fetched, maps.fetched]) fetched.refetch();
  }

  // A change to a room also changes its players and the totals, so everything is fetched again.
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
      {summary.data ? (
        <>
          <Overview summary={summary.data} />
          <Storage summary={summary.data} send={send} />
        </>
      ) : (
        <div className="paper admin-wide">
          <Pending fetched={summary} />
        </div>
      )}
      <Listing {...words.roomList} listing={rooms}>
        {rooms.fetched.data?.rooms.map((room) => (
          <RoomRow key={room.code} room={room} send={change} />
        ))}
      </Listing>
      <Listing {...words.playerList} listing={players}>
        {players.fetched.data?.players.map((player) => (
          <PlayerRow key={player.id} player={player} send={change} />
        ))}
      </Listing>
      <Listing {...words.mapList} listing={maps}>
        {maps.fetched.data?.maps.map((map) => (
          <MapRow key={map.id} map={map} send={change} />
        ))}
      </Listing>
    </main>
  );
}
