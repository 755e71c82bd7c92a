import { optionsOffered } from "../../protocol/catalog";
import type { GameInfo } from "../../protocol/types";
import { words as shell } from "../../wording/shell";
import { words } from "../../wording/table";
import { useTable } from "../model/context";

/** `game` is the game's entry in the server's catalog. */
export function RulesPage({ game }: { game: GameInfo | undefined }) {
  const { variant, room } = useTable();

  const options = game ? optionsOffered(game, room.seats.length) : [];
  return (
    <div className="rules">
      <variant.Rules />
      <h3>{words.houseRules}</h3>
      {options.map(({ key, label, choices, default: standard }) => {
        const value = room.options[key] ?? standard;
        const flag = value ? words.on : words.off;
        return (
          <p key={key} className="rules-row">
            {label}
            <b>
              {typeof value === "boolean" ? flag : (choices.find((choice) => choice.key === value)?.label ?? value)}
            </b>
          </p>
        );
      })}
      {game?.designer && <p className="hint">{`${game.title}, ${shell.designedBy(game.designer)}.`}</p>}
    </div>
  );
}
