import "./lobby.css";
import { useLayoutEffect } from "react";
import { Logo } from "../art/Logo";
import { GameCard } from "../home/GameCard";
import { SettingsButton } from "../home/SettingsButton";
import { session } from "../net/useSession";
import type { Room, Welcome } from "../protocol/types";
import { roomHash } from "../routes/rooms";
import { Invite } from "../share/Invite";
import { TableNotices } from "../social";
import { Shuffle } from "../social/art";
import { Chat } from "../social/chat/Chat";
import { isHost } from "../social/roles";
import { TableSettings } from "../social/TableSettings";
import { Button, IconButton } from "../ui/Button";
import { Stepper } from "../ui/Stepper";
import { words } from "../wording/shell";
import { words as social } from "../wording/social";
import { ChangeName } from "./ChangeName";
import { ColorPicker } from "./ColorPicker";
import { HouseRules } from "./HouseRules";
import { IslandPreview } from "./IslandPreview";
import { Seats, Watchers } from "./Seats";
import { summaryOf } from "./setup";
import { useSetup } from "./useSetup";

function waitingText({ seat, removed }: Room): string {
  if (seat !== null) return words.waitingForHost;
  return removed ? words.removed : words.watchingLobby;
}

export function Lobby({ welcome, room }: { welcome: Welcome; room: Room }) {
  const { setup, change } = useSetup(room, welcome.games);
  const game = welcome.games.find(({ id }) => id === setup.variant);
  const hosting = isHost(room);
  // A game that is continued from a past position keeps its rules and its number of seats.
  const configuring = hosting && room.inherited_moves === undefined;
  const taken = room.seats.filter(({ kind }) => kind !== "empty").length;
  const full = taken === room.seats.length;
  // The home page may have been scrolled down to a game, and the invitation is at the top.
  useLayoutEffect(() => void scrollTo(0, 0), []);
  if (!game) return null;

  return (
    <main className="sea lobby">
      <header>
        <h1>
          <Logo />
        </h1>
        <SettingsButton />
        <a
          className="button"
          data-tone="glass"
          href={roomHash(undefined)}
          onClick={() => session.navigation.giveUpSeat()}
        >
          {words.leave}
        </a>
      </header>

      <div className="lobby-column">
        <section className="paper lobby-card">
          <Invite code={room.code} />
        </section>
        <section className="paper lobby-card">
          <div className="row lobby-heading" data-setting="seats">
            <h2 className="grow">{words.seats}</h2>
            {configuring && (
              <Stepper
                label={words.seats}
                value={setup.seats}
                min={Math.max(game.min_seats, taken)}
                max={game.max_seats}
                onChange={(seats) => change({ seats })}
              />
            )}
            {hosting && (
              <IconButton art={Shuffle} label={words.shuffle} onClick={() => session.send({ type: "shuffle_seats" })} />
            )}
          </div>
          <Seats room={room} />
          <Watchers room={room} />
          <TableNotices />
          {room.seat !== null && <ColorPicker room={room} />}
          <ChangeName />
          {hosting ? (
            <Button tone="gold" className="button big" greyed={!full} onClick={() => session.send({ type: "start" })}>
              {words.start}
            </Button>
          ) : (
            <p className="lobby-wait">{waitingText(room)}</p>
          )}
          {hosting && !full && <p className="hint lobby-hint">{configuring ? words.fillSeats : words.fillEverySeat}</p>}
        </section>
        <section className="paper lobby-card lobby-chat" aria-label={social.chat}>
          <h2>{social.chat}</h2>
          <Chat />
        </section>
      </div>

      <div className="lobby-column">
        <GameCard game={{ ...game, summary: summaryOf(game, setup.options) }}>
          {configuring && welcome.games.length > 1 && (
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
        <div className="lobby-pair">
          <IslandPreview room={room} />
          <section className="paper lobby-card">
            <h2 className="row lobby-heading">{social.settings}</h2>
            <TableSettings room={room} />
          </section>
        </div>
        <HouseRules game={game} setup={setup} editable={configuring} onChange={(options) => change({ options })} />
      </div>
    </main>
  );
}
