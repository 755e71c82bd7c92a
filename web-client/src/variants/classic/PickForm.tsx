import type { Move } from "../../protocol/generated";
import type { Counts } from "../../protocol/types";
import { MoveChoices } from "../../table/actions/MoveChoices";
import { CardButton, CardRow } from "../../table/cards/CardRow";
import { useActions, useTable } from "../../table/model/context";
import { goodLook, plainResourcesOf } from "../../table/model/looks";
import { lookOf } from "../../table/model/moves";
import type { FormProps } from "../../table/model/types";
import { Dialog } from "../../ui/Dialog";
import { words } from "./wording";

/**
 * Takes a resource with each tap. The form stays open for as long as there is another to take. A move that names no
 * resource declines.
 */
export function PickForm({ moves, close }: FormProps<Move & { resource?: string }>) {
  const table = useTable();
  const { play } = useActions();
  const held: Counts = table.hand?.resources ?? {};
  const declining = moves.filter(({ resource }) => !resource);
  const title = lookOf(moves[0]?.type ?? "", table.variant).name;
  return (
    <Dialog sheet docked title={title} className="card-form" onClose={close}>
      <p className="form-text">
        <b>{title}</b>
      </p>
      <CardRow label={words.youGet} place="hand" tone="get">
        {plainResourcesOf(table).map((good) => {
          const move = moves.find(({ resource }) => resource === good);
          const { name } = goodLook(good, table);
          return (
            <CardButton
              key={good}
              good={good}
              aria-label={words.get(name)}
              data-choice={JSON.stringify(move)}
              held={held[good] ?? 0}
              repeats={false}
              whyNot={!move && words.bankLacks(name)}
              onClick={() => move && play(move)}
            />
          );
        })}
      </CardRow>
      <div className="form-buttons">
        <MoveChoices moves={declining} done={close} />
      </div>
    </Dialog>
  );
}
