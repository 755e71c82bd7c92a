import "./lobby.css";
import { Logo } from "../art/Logo";
import { GameCard } from "../home/GameCard";
import { session } from "../net/useSession";
import type { Room, Welcome } from "../protocol/types";
import { roomHash } from "../route";
import { Button } from "../ui/Button";
import { Stepper } from "../ui/Stepper";
import { words } from "../wording/shell";
import { HouseRules } from "./HouseRules";
import { Invite } from "./Invite";
import { ColorPicker, Seats } from "./Seats";
import { useSetup } from "./useSetup";

export function Lobby({ welcome, room }: { welcome: Welcome; room: Room }) {
  const { setup, change } = useSetup(room, welcome.games);
  const game = welcome.games.find(({ id }) => id === setup.variant);
  const hosting = room.seat !== null && room.seat === room.host;
  const taken = room.seats.filter(({ kind }) => kind !== "empty").length;
  const full = taken === room.seats.length;
  if (!game) return null;

  return (
    <main className="sea lobby">
      <header>
        <h1>
          <Logo />
        </h1>
        <a className="button" data-tone="glass" href={roomHash(undefined)}>
          {words.leave}
        </a>
      </header>

      <div className="lobby-column">
        <Invite code={room.code} addresses={welcome.addresses} />
        <section className="paper lobby-card">
          <div className="row" data-setting="seats">
            <h2 className="grow">{words.seats}</h2>
            {hosting && (
              <Stepper
                label={words.seats}
                value={setup.seats}
                min={Math.max(game.min_seats, taken)}
                max={game.max_seats}
                onChange={(seats) => change({ seats })}
              />
            )}
          </div>
          <Seats room={room} levels={welcome.levels} hosting={hosting} />
          {room.seat !== null && <ColorPicker room={room} />}
          {hosting ? (
            <Button tone="gold" className="button big" greyed={!full} onClick={() => session.send({ type: "start" })}>
              {words.start}
            </Button>
          ) : (
            <p className="lobby-wait">{room.seat === null ? words.watchingLobby : words.waitingForHost}</p>
          )}
          {hosting && !full && <p className="hint lobby-hint">{words.fillSeats}</p>}
        </section>
      </div>

      <div className="lobby-column">
        <GameCard game={game}>
          {hosting && welcome.games.length > 1 && (
            <select
              className="field"
              aria-label={words.game}
              value={game.id}
              onChange={(event) => change({ variant: event.target.value })}
            >
              {welcome.games.map(({ id, title, max_seats }) => (
                <option key={id} value={id} disabled={max_seats < taken}>
                  {title}
                </option>
              ))}
            </select>
          )}
        </GameCard>
        <HouseRules game={game} setup={setup} editable={hosting} onChange={(options) => change({ options })} />
      </div>
    </main>
  );
}
