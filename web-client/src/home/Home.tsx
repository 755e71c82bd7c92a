import "./home.css";
import { useRef, useState } from "react";
import { Bot, Bulb, People } from "../art/glyphs";
import { Icon } from "../art/Icon";
import { Logo } from "../art/Logo";
import { readStored } from "../browser/storage";
import { beginGuide } from "../guide/progress";
import { GUIDED_GAME } from "../guide/start";
import { ReturnButton } from "../identity/ReturnButton";
import { MyLeagues } from "../leagues/MyLeagues";
import { openRememberedLobby } from "../lobby/model/openLobby";
import { rememberedLevel } from "../lobby/model/remembered";
import { optionsFor } from "../lobby/model/setup";
import { RulesButton } from "../lobby/RulesButton";
import { session, useSession } from "../net/useSession";
import { NoticesButton } from "../notices/NoticesButton";
import type { GamePlan } from "../protocol/plans";
import type { GameInfo, Welcome } from "../protocol/types";
import { hashIn } from "../routes/pasted";
import { HISTORY_HASH } from "../routes/review";
import { codeIn, roomHash, roomInHash } from "../routes/rooms";
import { USUAL_SETTINGS } from "../social/settings";
import { Button } from "../ui/Button";
import { showToast } from "../ui/toasts";
import { Showcase } from "../variants/classic/Showcase";
import { words } from "../wording/shell";
import { GameCard } from "./GameCard";
import { MapsOffer } from "./MapsOffer";
import { MyGames, WaitingGames } from "./MyGames";
import { NameField } from "./NameField";
import { PlayAlone } from "./PlayAlone";
import { SettingsButton } from "./SettingsButton";
import { useMyRooms } from "./useMyRooms";

/** The game's usual table and rules. Nobody is chatting, so the bots can be brisk. */
function againstBots(game: GameInfo, welcome: Welcome): GamePlan {
  return {
    variant: game.id,
    seats: game.usual_seats,
    options: optionsFor(game, game.usual_seats),
    settings: { ...USUAL_SETTINGS, bot_pace: "fast" },
    level: rememberedLevel(game, welcome),
  };
}

function CodeForm({ onJoin }: { onJoin(text: string): void }) {
  const [text, setText] = useState("");
  return (
    <form
      className="entry-row"
      onSubmit={(event) => {
        event.preventDefault();
        onJoin(text);
      }}
    >
      <label className="labelled">
        {words.codeLabel}
        <input
          className="field"
          value={text}
          placeholder={words.codePlaceholder}
          autoCapitalize="characters"
          autoComplete="off"
          spellCheck={false}
          onChange={(event) => setText(event.target.value)}
        />
      </label>
      <Button type="submit" disabled={!codeIn(text)}>
        {words.join}
      </Button>
    </form>
  );
}

export function Home() {
  const { welcome, creating } = useSession();
  const [typed, setName] = useState<string>();
  // The welcome may bring a name that was chosen on another device.
  const name = typed ?? readStored("name") ?? "";
  const nameField = useRef<HTMLInputElement>(null);
  const rooms = useMyRooms();
  const waiting = rooms.filter((room) => room.my_turn);
  const [firstGame] = welcome?.games ?? [];
  const whyNot = !firstGame && words.stillConnecting;

  function withName(proceed: () => void) {
    if (name.trim()) {
      session.login.rename(name.trim());
      proceed();
    } else {
      nameField.current?.focus();
      showToast(words.nameFirst);
    }
  }

  /** Without other people a name is welcome, but not needed. */
  function start(plan: GamePlan, onCreated?: (code: string) => void) {
    if (name.trim()) session.login.rename(name.trim());
    session.navigation.startGame(plan, onCreated);
  }

  /** Any link to these pages may be pasted, and only a room needs a name. */
  function follow(text: string) {
    const hash = hashIn(text) ?? roomHash(codeIn(text));
    if (roomInHash(hash)) withName(() => location.assign(hash));
    else location.assign(hash);
  }

  function playBots(game: GameInfo | undefined) {
    if (game && welcome) start(againstBots(game, welcome));
  }

  function playFriends(game: GameInfo | undefined) {
    if (game && welcome) withName(() => openRememberedLobby(game, welcome));
  }

  return (
    <main className="sea home" aria-busy={creating}>
      <nav className="row corner-tools">
        <a className="button" data-tone="glass" href={HISTORY_HASH}>
          {words.history}
        </a>
        <NoticesButton round />
        <SettingsButton />
      </nav>
      <header className="hero">
        <div className="hero-text">
          <h1>
            <Logo />
          </h1>
          {/* The button lies over the tagline, so that nothing moves when the list of games arrives. */}
          <div className="hero-line">
            <p className="tagline">
              {words.tagline} <small>{words.pitch}</small>
            </p>
            {waiting.length > 0 && <WaitingGames rooms={waiting} />}
          </div>
        </div>
        <div className="hero-buttons">
          <Button tone="gold" className="button big" whyNot={whyNot} onClick={() => playBots(firstGame)}>
            <Icon art={Bot} /> {words.quickGame}
          </Button>
          <Button className="button learn" whyNot={whyNot} onClick={() => start(GUIDED_GAME, beginGuide)}>
            <Icon art={Bulb} /> {words.learn} <small>{words.learnHelp}</small>
          </Button>
        </div>
        <div className="paper entry">
          <div className="entry-row">
            <NameField ref={nameField} name={name} onChange={setName} />
            <Button tone="green" whyNot={whyNot} onClick={() => playFriends(firstGame)}>
              {words.playWithFriends}
            </Button>
          </div>
          <CodeForm onJoin={follow} />
          <ReturnButton />
        </div>
        <svg className="hero-island inked" viewBox="-370 -340 740 680" aria-hidden>
          <Showcase />
        </svg>
      </header>

      <MyGames rooms={rooms} />
      <MyLeagues />
      {welcome && <MapsOffer />}
      <h2>{welcome ? words.pickGame : words.connecting}</h2>
      <div className="games">
        {welcome?.games.map((game) => (
          <GameCard key={game.id} game={game}>
            {game.max_seats === 1 ? (
              <PlayAlone game={game} play={start} />
            ) : (
              <>
                <RulesButton game={game} options={optionsFor(game, game.usual_seats)} />
                <div className="game-buttons">
                  <Button
                    tone="green"
                    aria-label={words.playGameWithFriends(game.title)}
                    onClick={() => playFriends(game)}
                  >
                    <Icon art={People} /> {words.withFriends}
                  </Button>
                  <Button tone="gold" aria-label={words.playGameWithBots(game.title)} onClick={() => playBots(game)}>
                    <Icon art={Bot} /> {words.withBots}
                  </Button>
                </div>
              </>
            )}
          </GameCard>
        ))}
      </div>
      <footer>{words.unofficial}</footer>
    </main>
  );
}
