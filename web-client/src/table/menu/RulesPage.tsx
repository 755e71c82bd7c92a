import { Suspense } from "react";
import { nameOfMap, valueInWords } from "../../protocol/catalog";
import type { GameInfo } from "../../protocol/types";
import { houseRulesOf, targetOf, withTarget } from "../../variants/houseRules";
import { rulesOf } from "../../variants/registry";
import { words } from "../../wording/shell";
import { useTable } from "../model/context";

/** `game` is the game's entry in the server's catalog. */
export function RulesPage({ game }: { game: GameInfo | undefined }) {
  const { room, view } = useTable();
  const Rules = rulesOf(room.variant);
  const offered = game
    ? withTarget(houseRulesOf(game, view.players.length, room.options), targetOf(view, room, game))
    : [];
  const options = offered.filter(({ key }) => key !== "map" || !room.own_map);
  return (
    <Suspense fallback={<p className="pending hint">{words.loading}</p>}>
      <div className="rules">
        {Rules && <Rules />}
        <h3>{words.houseRules}</h3>
        {room.own_map && (
          <p className="rules-row">
            <span>{words.map}</span>
            <b className="rules-map" dir="auto">
              {nameOfMap(room.own_map)}
            </b>
          </p>
        )}
        {options.map((option) => (
          <p key={option.key} className="rules-row">
            <span>
              {option.label}
              <br />
              <small className="hint">{option.help}</small>
            </span>
            <b>{valueInWords(option, room.options[option.key] ?? option.default)}</b>
          </p>
        ))}
        {game?.designer && <p className="hint">{`${game.title}, ${words.designedBy(game.designer)}.`}</p>}
      </div>
    </Suspense>
  );
}
