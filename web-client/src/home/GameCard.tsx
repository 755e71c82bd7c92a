import type { ReactNode } from "react";
import type { GameInfo } from "../protocol/types";
import { words } from "../wording/shell";
import { GamePicture } from "./GamePicture";

export function GameCard({ game, children }: { game: GameInfo; children?: ReactNode }) {
  return (
    <article className="game-card paper">
      <GamePicture id={game.id} />
      <div className="game-text">
        <h3>{game.title}</h3>
        <p className="hint">
          {words.players(game.min_seats, game.max_seats)}
          {game.designer && ` · ${words.designedBy(game.designer)}`}
        </p>
        <ul>
          {game.summary.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
        {children}
      </div>
    </article>
  );
}
