import { Fragment } from "react";
import { Star } from "../../art/cards";
import { ResourceCards } from "../../art/goods";
import { Icon } from "../../art/Icon";
import type { Move } from "../../protocol/generated";
import { words as board } from "../../wording/board";
import { words } from "../../wording/table";
import { useActions, useTable } from "../model/context";
import { lookOf } from "../model/moves";
import { Fields } from "../text/phrases";
import { SendButton } from "./SendButton";

/** The points and cards of a player whom a move would rob. */
function VictimCounts({ seat }: { seat: number }) {
  const { view, variant } = useTable();
  const { points = 0, resource_cards: cards = 0 } = view.players[seat] ?? {};
  return (
    <span className="victim-counts">
      {variant.scored && (
        <span role="img" aria-label={words.points(points)}>
          <Icon art={Star} />
          {points}
        </span>
      )}
      <span role="img" aria-label={board.cards(cards)}>
        <Icon art={ResourceCards} />
        {cards}
      </span>
    </span>
  );
}

/** One confirming button for each move. */
export function MoveChoices({ moves, done }: { moves: readonly Move[]; done(): void }) {
  const table = useTable();
  const { play } = useActions();
  const consequences = moves.map((move) => lookOf(move.type, table.variant).warn?.(move, table));
  return moves.map((move, index) => {
    const look = lookOf(move.type, table.variant);
    // What two pieces for one spot would both do is said once.
    const said = move.type !== moves[index - 1]?.type && consequences[index] === consequences[index - 1];
    const consequence = !said && consequences[index];
    return (
      <Fragment key={JSON.stringify(move)}>
        {consequence && <p className="hint">{consequence}</p>}
        <SendButton
          className="button choice"
          data-choice={JSON.stringify(move)}
          onClick={() => {
            play(move);
            done();
          }}
        >
          <span>
            {look.label?.(move, table) ?? (
              <>
                {look.name} {moves.length > 1 && <Fields of={move} />}
              </>
            )}
          </span>
          {"victim" in move && move.victim !== undefined && <VictimCounts seat={move.victim} />}
        </SendButton>
      </Fragment>
    );
  });
}
