import "./home.css";
import { useRef, useState } from "react";
import { Arrow } from "../art/glyphs";
import { Icon } from "../art/Icon";
import { Logo } from "../art/Logo";
import { readStored } from "../browser/storage";
import { preselected } from "../lobby/setup";
import { session, useSession } from "../net/useSession";
import type { Options } from "../protocol/types";
import { HISTORY_HASH } from "../routes/review";
import { codeIn, goTo } from "../routes/rooms";
import { Button } from "../ui/Button";
import { showToast } from "../ui/toasts";
import { Showcase } from "../variants/classic/Showcase";
import { words } from "../wording/shell";
import { GameCard } from "./GameCard";
import { MyGames } from "./MyGames";
import { NameField } from "./NameField";
import { PlayAlone } from "./PlayAlone";
import { SettingsButton } from "./SettingsButton";

export function Home() {
  const { welcome } = useSession();
  const [typed, setName] = useState<string>();
  // The welcome may bring a name that was chosen on another device.
  const name = typed ?? readStored("name") ?? "";
  const [code, setCode] = useState("");
  const nameField = useRef<HTMLInputElement>(null);

  function withName(proceed: () => void) {
    if (name.trim()) {
      session.login.rename(name.trim());
      proceed();
    } else {
      nameField.current?.focus();
      showToast(words.nameFirst);
    }
  }

  function playAlone(variant: string, options: Options) {
    if (name.trim()) session.login.rename(name.trim());
    session.navigation.startGame({ variant, seats: 1, options });
  }

  return (
    <main className="sea home">
      <nav className="row corner-tools">
        <a className="button" data-tone="glass" href={HISTORY_HASH}>
          {words.history}
        </a>
        <SettingsButton />
      </nav>
      <header className="hero">
        <div className="hero-text">
          <h1>
            <Logo />
          </h1>
          <p className="tagline">
            {words.tagline} <small>{words.pitch}</small>
          </p>
          <div className="paper entry">
            <NameField ref={nameField} name={name} onChange={setName} />
            <form
              className="row"
              onSubmit={(event) => {
                event.preventDefault();
                withName(() => goTo(codeIn(code)));
              }}
            >
              <label className="labelled grow">
                {words.codeLabel}
                <input
                  className="field"
                  value={code}
                  placeholder={words.codePlaceholder}
                  autoCapitalize="characters"
                  autoComplete="off"
                  spellCheck={false}
                  onChange={(event) => setCode(event.target.value)}
                />
              </label>
              <Button type="submit" tone="green" disabled={!codeIn(code)}>
                {words.join}
              </Button>
            </form>
          </div>
        </div>
        <svg className="hero-island inked" viewBox="-370 -340 740 680" aria-hidden>
          <Showcase />
        </svg>
      </header>

      <MyGames />
      <h2>{welcome ? words.pickGame : words.connecting}</h2>
      <div className="games">
        {welcome?.games.map((game) => (
          <GameCard key={game.id} game={game}>
            {game.max_seats === 1 ? (
              <PlayAlone game={game} play={(options) => playAlone(game.id, options)} />
            ) : (
              <Button
                tone="gold"
                aria-label={words.playGame(game.title)}
                onClick={() =>
                  withName(() =>
                    session.navigation.openLobby({
                      variant: game.id,
                      seats: game.usual_seats,
                      options: preselected(game.id),
                    }),
                  )
                }
              >
                {words.play} <Icon art={Arrow} />
              </Button>
            )}
          </GameCard>
        ))}
      </div>
      <footer>{words.unofficial}</footer>
    </main>
  );
}
