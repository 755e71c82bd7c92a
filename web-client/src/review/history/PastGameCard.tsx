import { Star, Trophy } from "../../art/cards";
import { Icon } from "../../art/Icon";
import { useGameInfo, useTitles } from "../../net/useSession";
import { mapOption, nameOfMap, valueInWords } from "../../protocol/catalog";
import type { GameHeading, PastGame } from "../../protocol/generated";
import type { GameInfo } from "../../protocol/types";
import { gameHash } from "../../routes/review";
import { TableContext } from "../../table/model/context";
import { Who } from "../../table/text/phrases";
import { endingOf } from "../../table/text/sentences";
import { useVariant } from "../../variants/registry";
import { words } from "../../wording/review";
import { words as tableWords } from "../../wording/table";
import { dateOf, pastTable, whyStopped } from "../model/pastTable";
import { SmallBoard } from "../SmallBoard";

/** An upload that names no map of its own may have any board, whatever the game's usual map is. */
function mapName({ options, own_map, uploaded, inherited_moves }: GameHeading, info: GameInfo): string | undefined {
  if (own_map) return nameOfMap(own_map);
  const option = mapOption(info);
  const anyBoard = (uploaded || inherited_moves !== undefined) && options.map === option?.default;
  return option && options.map && !anyBoard ? valueInWords(option, options.map) : undefined;
}

export function PastGameCard({ game, view }: PastGame) {
  const variant = useVariant(game.variant, view);
  const titleOf = useTitles();
  const info = useGameInfo(game.variant);
  const map = info && mapName(game, info);
  const table = pastTable(game, variant, view);
  const { outcome } = view;
  const won = (seat: number | undefined) => outcome?.winners.some((winner) => winner === seat);
  const note = game.uploaded ? words.uploaded : game.inherited_moves !== undefined && words.playedOn;
  return (
    <TableContext value={table}>
      <a className="past-game paper" href={gameHash(game.code)}>
        <SmallBoard label={words.finalBoard} />
        <div className="past-game-text">
          <h2>
            <bdi>{game.name ?? titleOf(game.variant)}</bdi>{" "}
            {won(game.seat) && (
              <span className="past-game-tag" data-won>
                {words.won}
              </span>
            )}{" "}
            {note && <span className="past-game-tag">{note}</span>}
          </h2>
          <p className="hint">
            {game.name && `${titleOf(game.variant)} · `}
            {map && (
              <>
                <bdi>{map}</bdi> ·{" "}
              </>
            )}
            {dateOf(game)}
          </p>
          <p className="past-game-result">
            {outcome ? (whyStopped(table) ?? endingOf(outcome, table).title(outcome, table)) : words.unfinished}
          </p>
          <ul className="past-game-players">
            {[...view.players.entries()].map(([seat, player]) => {
              const points = view.hands[seat]?.points ?? player.points;
              return (
                <li key={seat}>
                  <Who seat={seat} />
                  {variant.scored && (
                    <span role="img" aria-label={tableWords.points(points)}>
                      <Icon art={won(seat) ? Trophy : Star} />
                      {points}
                    </span>
                  )}
                </li>
              );
            })}
          </ul>
        </div>
      </a>
    </TableContext>
  );
}
