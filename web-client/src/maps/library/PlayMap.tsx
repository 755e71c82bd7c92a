import { useId, useState } from "react";
import { Arrow, Bot, People } from "../../art/glyphs";
import { Icon } from "../../art/Icon";
import { GamePicture } from "../../home/GamePicture";
import { useOwnName } from "../../leagues/useOwnName";
import { useTitles } from "../../net/useSession";
import type { MapGame, OwnMap } from "../../protocol/generated";
import { Button } from "../../ui/Button";
import { translate } from "../../wording/server";
import { words as shell } from "../../wording/shell";
import { openLobbyOn, playAgainstBots, returnToLobby, waitingLobby } from "../play";
import { words } from "../wording";
import { TaskButton } from "./actions";

export function suitingGames({ games }: OwnMap): MapGame[] {
  return games.filter(({ refusal }) => !refusal);
}

function Refusals({ games }: { games: readonly MapGame[] }) {
  const titleOf = useTitles();
  const refused = games.flatMap(({ variant, refusal }) => (refusal ? [{ variant, refusal }] : []));
  if (refused.length === 0) return null;
  return (
    <details className="map-refusals hint">
      <summary>{words.notFor(refused.length)}</summary>
      <ul className="map-notes">
        {refused.map(({ variant, refusal }) => (
          <li key={variant}>
            <b>{titleOf(variant)}:</b> {translate(refusal)}
          </li>
        ))}
      </ul>
    </details>
  );
}

/** The games that a map suits, and the buttons that start the chosen one. */
export function PlayMap({ map, onChoose }: { map: OwnMap; onChoose?(game: MapGame): void }) {
  const titleOf = useTitles();
  const group = useId();
  const name = useOwnName();
  const games = suitingGames(map);
  const [game, setGame] = useState(games[0]);

  function choose(chosen: MapGame) {
    setGame(chosen);
    onChoose?.(chosen);
  }

  async function withFriends(chosen: MapGame) {
    name.keep();
    openLobbyOn(map, chosen);
  }

  return (
    <>
      {waitingLobby() && (
        <Button tone="gold" onClick={() => returnToLobby(map)}>
          {words.useInLobby}
        </Button>
      )}
      <div className="map-game-choice" role="radiogroup" aria-label={shell.game}>
        {games.map((each) => (
          <label key={each.variant} className="map">
            <input type="radio" name={group} checked={each.variant === game?.variant} onChange={() => choose(each)} />
            <GamePicture id={each.variant} />
            <span className="map-text">
              <b>{titleOf(each.variant)}</b>{" "}
              <span className="map-facts">{shell.players(each.min_seats, each.max_seats)}</span>
            </span>
          </label>
        ))}
      </div>
      {game?.max_seats === 1 && (
        <Button tone="gold" onClick={() => playAgainstBots(map, game)}>
          {shell.play} <Icon art={Arrow} />
        </Button>
      )}
      {game && game.max_seats > 1 && (
        <>
          {name.field}
          <div className="game-buttons">
            <TaskButton tone="green" task={() => withFriends(game)}>
              <Icon art={People} /> {shell.withFriends}
            </TaskButton>
            <Button tone="gold" onClick={() => playAgainstBots(map, game)}>
              <Icon art={Bot} /> {shell.withBots}
            </Button>
          </div>
        </>
      )}
      <Refusals games={map.games} />
    </>
  );
}
