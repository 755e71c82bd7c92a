import "./lobby.css";
import { useLayoutEffect } from "react";
import { Undo } from "../art/glyphs";
import { Icon } from "../art/Icon";
import { useTab } from "../browser/tab";
import { GameCard } from "../home/GameCard";
import { SettingsButton } from "../home/SettingsButton";
import { session } from "../net/useSession";
import { LobbyNudge } from "../notices/Nudge";
import { changesInWords, mapOption } from "../protocol/catalog";
import { isDaily } from "../protocol/daily";
import type { GameInfo, Room, Welcome } from "../protocol/types";
import { roomHash } from "../routes/rooms";
import { Invite } from "../share/Invite";
import { Chat } from "../social/chat/Chat";
import { mayConfigure } from "../social/roles";
import { TableDiscord } from "../social/TableDiscord";
import { settingsThatMatter, TableSettings } from "../social/TableSettings";
import { Button } from "../ui/Button";
import { houseRulesOf, withTarget } from "../variants/houseRules";
import { words as daily } from "../wording/daily";
import { words as leagues } from "../wording/leagues";
import { words } from "../wording/shell";
import { words as social } from "../wording/social";
import { Fold } from "./Fold";
import { IslandPreview } from "./IslandPreview";
import { MapCard } from "./maps/MapCard";
import { useTarget } from "./maps/useTarget";
import { remember } from "./model/remembered";
import { hasUsualRules } from "./model/setup";
import { type SetupEditor, useSetup } from "./model/useSetup";
import { OccasionCard } from "./OccasionCard";
import { RulesButton } from "./RulesButton";
import { SeatsCard } from "./SeatsCard";
import { SettingFields } from "./SettingFields";
import { StartBar } from "./StartBar";

function GameChoice({ room, editor, games }: { room: Room; editor: SetupEditor; games: readonly GameInfo[] }) {
  const taken = room.seats.filter(({ kind }) => kind !== "empty").length;
  return (
    <select
      className="field grow"
      aria-label={words.game}
      value={editor.game.id}
      onChange={({ target }) => editor.chooseGame(games[target.selectedIndex] ?? editor.game)}
    >
      {games.map(({ id, title, max_seats }) => (
        <option key={id} value={id} disabled={max_seats < taken}>
          {title}
        </option>
      ))}
    </select>
  );
}

/** On a phone the rest is below the fold, so the heading says what a guest must know before the start. */
function Heading({ room: { name, league }, game }: { room: Room; game: GameInfo }) {
  return (
    <h1>
      <bdi>{name ?? game.title}</bdi> {name && <small>{game.title} </small>}
      {league && <small>{leagues.countsTowards(<bdi>{league.name}</bdi>)}</small>}
    </h1>
  );
}

export function Lobby({ welcome, room }: { welcome: Welcome; room: Room }) {
  const editor = useSetup(room, welcome);
  const target = useTarget(room);
  // The home page may have been scrolled down to a game, and the seats are at the top.
  useLayoutEffect(() => void scrollTo(0, 0), []);
  useTab({ title: room.name && `${room.name} · hexhold` });
  if (!editor) return null;
  const { game, setup } = editor;
  const configuring = mayConfigure(room);
  const map = mapOption(game);
  const houseRules = withTarget(
    houseRulesOf(game, setup.seats, setup.options).filter((option) => option !== map),
    target,
  );
  const { map: _, ...otherOptions } = setup.options;
  const changedRules = changesInWords(houseRules, setup.options);
  const changedSettings = changesInWords(settingsThatMatter(room, welcome), room.settings);

  return (
    <main className="sea lobby">
      <header>
        <Heading room={room} game={game} />
        <SettingsButton />
        <a
          className="button"
          data-tone="glass"
          href={roomHash(undefined)}
          onClick={() => isDaily(room) || session.navigation.giveUpSeat()}
        >
          {isDaily(room) ? daily.leaveForNow : words.leave}
        </a>
      </header>

      <div className="lobby-column">
        <SeatsCard room={room} editor={editor} levels={welcome.levels} />
        <StartBar room={room} level={editor.level} waits={editor.isUnsent} />
        <section className="paper lobby-card">
          <Invite room={room} />
        </section>
        <LobbyNudge room={room} />
        <section className="paper lobby-card lobby-chat" aria-label={social.chat}>
          <h2>{social.chat}</h2>
          <Chat />
        </section>
      </div>

      <div className="lobby-column">
        <OccasionCard room={room} editor={editor} />
        {/* A game's summary holds for its usual rules only, as in "ten points", but on any map. */}
        <GameCard
          game={
            hasUsualRules(game, { ...setup, options: otherOptions, own_map: undefined })
              ? game
              : { ...game, summary: changedRules }
          }
        >
          <div className="row">
            {configuring && <GameChoice room={room} editor={editor} games={welcome.games} />}
            <RulesButton game={game} room={room} />
          </div>
        </GameCard>
        <MapCard room={room} editor={editor} />
        <div className="lobby-pair">
          <div className="lobby-column">
            <IslandPreview room={room} />
            <Fold title={social.settings} summary={changedSettings.join(" · ") || words.usualSettings}>
              <TableSettings room={room} welcome={welcome} onChange={(change) => remember(game, "settings", change)} />
              <TableDiscord room={room} />
            </Fold>
          </div>
          <div className="lobby-column">
            <Fold title={words.houseRules} summary={changedRules.join(" · ") || words.usualRules}>
              <SettingFields
                label={words.houseRules}
                settings={houseRules}
                values={setup.options}
                editable={configuring}
                onChange={editor.chooseOptions}
              />
            </Fold>
            {configuring && !editor.isUsual && (
              <Button tone="glass" onClick={editor.reset}>
                <Icon art={Undo} /> {words.backToDefaults}
              </Button>
            )}
          </div>
        </div>
      </div>
    </main>
  );
}
