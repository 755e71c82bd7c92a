import { Fragment } from "react";
import type { Move } from "../../protocol/generated";
import { useActions, useTable } from "../model/context";
import { lookOf } from "../model/moves";
import { Fields } from "../text/phrases";
import { SendButton } from "./SendButton";

/** One confirming button for each move. */
export function MoveChoices({ moves, done }: { moves: readonly Move[]; done(): void }) {
  const table = useTable();
  const { play } = useActions();
  return moves.map((move) => {
    const look = lookOf(move.type, table.variant);
    const consequence = look.warn?.(move, table);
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
        </SendButton>
      </Fragment>
    );
  });
}
