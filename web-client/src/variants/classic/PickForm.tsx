import type { Move } from "../../protocol/generated";
import type { Counts } from "../../protocol/types";
import { GoodCard } from "../../table/cards/Card";
import { useActions, useTable } from "../../table/model/context";
import { goodLook, resourcesOf } from "../../table/model/looks";
import { lookOf } from "../../table/model/moves";
import type { FormProps } from "../../table/model/types";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { words as tableWords } from "../../wording/table";
import { words } from "./wording";

/** Takes a resource with each tap. The form stays open for as long as there is another to take. */
export function PickForm({ moves, close }: FormProps<Move & { resource: string }>) {
  const table = useTable();
  const { play } = useActions();
  const held: Counts = table.hand?.resources ?? {};
  return (
    <Dialog sheet title={lookOf(moves[0]?.type ?? "", table.variant).name} onClose={close}>
      <div className="picker-row">
        {resourcesOf(table).map((good) => {
          const move = moves.find(({ resource }) => resource === good);
          return (
            <div key={good} className="picker-good">
              <Button
                className="picker-card"
                aria-label={words.get(goodLook(good, table).name)}
                data-choice={JSON.stringify(move)}
                whyNot={!move && words.bankLacks(goodLook(good, table).name)}
                onClick={() => move && play(move)}
              >
                <GoodCard good={good} empty={!move} />
              </Button>
              <span className="hint">{tableWords.held(held[good] ?? 0)}</span>
            </div>
          );
        })}
      </div>
    </Dialog>
  );
}
