import { useState } from "react";
import { Plus } from "../../art/glyphs";
import { Icon } from "../../art/Icon";
import { GamePicture } from "../../home/GamePicture";
import { openRememberedLobby } from "../../lobby/model/openLobby";
import { useSession, useTitles } from "../../net/useSession";
import type { LeagueTable } from "../../protocol/generated";
import { roomHash } from "../../routes/rooms";
import { Names } from "../../social/Names";
import { Button } from "../../ui/Button";
import { showToast } from "../../ui/toasts";
import { words as shell } from "../../wording/shell";
import { timeSince } from "../../wording/timeSince";
import { setRoomLeague } from "../api";
import { useLeague } from "../league";
import { words } from "../wording";

/** Games by the day stay open for weeks, and on a phone they stand above the standings. */
const FIRST_TABLES = 3;

function TableStatus({ table: { status, seats, seat, waiting } }: { table: LeagueTable }) {
  if (status === "playing") {
    if (waiting.some((awaited) => awaited === seat)) return <span className="my-turn">{shell.yourTurn}</span>;
    return shell.waitingFor(<Names of={waiting.map((awaited) => seats[awaited])} />);
  }
  const free = seats.filter(({ kind }) => kind === "empty").length;
  return free > 0 && seat === undefined ? <span className="my-turn">{words.seatsFree(free)}</span> : shell.inLobby;
}

function Table({ table }: { table: LeagueTable }) {
  const { code, variant, name, seats, changed_at } = table;
  const title = useTitles()(variant);
  return (
    <a className="my-game" href={roomHash(code)}>
      <GamePicture id={variant} />
      <div>
        <h3>
          <bdi>{name ?? title}</bdi>
        </h3>
        <p className="hint">
          {name && `${title} · `}
          <Names of={seats.filter(({ kind }) => kind !== "empty")} />
        </p>
        <p>
          <TableStatus table={table} /> <span className="hint">· {timeSince(changed_at)}</span>
        </p>
      </div>
    </a>
  );
}

function NewTable() {
  const { league } = useLeague();
  const { welcome, creating } = useSession();
  const games = welcome?.games ?? [];
  const [chosen, setChosen] = useState(games[0]?.id);
  const game = games.find(({ id }) => id === chosen);

  function open() {
    if (!game || !welcome) return;
    openRememberedLobby(game, welcome, (code) =>
      setRoomLeague(code, league.id).catch(({ message }: Error) => showToast(words.doesNotCount(message))),
    );
  }

  return (
    <div className="row">
      <select
        className="field grow"
        aria-label={words.gameForTable}
        value={chosen}
        onChange={({ target }) => setChosen(target.value)}
      >
        {games.map(({ id, title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </select>
      <Button tone="green" greyed={creating} onClick={open}>
        <Icon art={Plus} /> {words.newTable}
      </Button>
    </div>
  );
}

export function OpenTables() {
  const { tables } = useLeague().league;
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? tables : tables.slice(0, FIRST_TABLES);
  return (
    <section className="paper league-card" aria-label={words.openTables}>
      <h2>{words.openTables}</h2>
      {tables.length === 0 ? (
        <p className="hint">{words.noTables}</p>
      ) : (
        <ul className="league-open-tables">
          {shown.map((table) => (
            <li key={table.code}>
              <Table table={table} />
            </li>
          ))}
        </ul>
      )}
      {shown.length < tables.length && (
        <Button onClick={() => setShowsAll(true)}>{words.moreTables(tables.length - shown.length)}</Button>
      )}
      <NewTable />
    </section>
  );
}
