import { useState } from "react";
import { total } from "../../protocol/counts";
import type { Move } from "../../protocol/generated";
import type { Counts, LegalMove } from "../../protocol/types";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { words } from "../../wording/table";
import { CardPicker } from "../cards/CardPicker";
import { useActions, useTable } from "../model/context";
import { isComplete, lookOf, placeOf } from "../model/moves";
import type { FormProps } from "../model/types";
import { MoveChoices } from "./MoveChoices";

/** Completes an open move with cards from the hand. If the move has a `count`, exactly that many must be chosen. */
function OpenForm({ move, close }: { move: LegalMove; close(): void }) {
  const table = useTable();
  const { play } = useActions();
  const [cards, setCards] = useState<Counts>({});
  const { count } = move as { count?: number };
  const held: Counts = table.hand?.resources ?? {};
  const look = lookOf(move.type, table.variant);
  const ready = count === undefined ? total(cards) > 0 : total(cards) === count;
  return (
    <>
      <CardPicker
        label={words.chosenCards}
        value={cards}
        onChange={setCards}
        held={held}
        canAdd={(good) => (cards[good] ?? 0) < (held[good] ?? 0) && total(cards) !== count}
      />
      <Button
        tone="green"
        disabled={!ready}
        onClick={() => {
          play({ type: move.type, cards } as Move);
          close();
        }}
      >
        {look.name} {count !== undefined && words.soMany(total(cards), count)}
      </Button>
    </>
  );
}

/** The default form for a move type, which makes sure that every legal move can be played. */
export function PlainForm({ moves, close }: FormProps) {
  const table = useTable();
  const [first] = moves;
  if (!first) return null;
  const open = moves.find((move) => !isComplete(move));
  const { name, help } = lookOf(first.type, table.variant);
  return (
    <Dialog sheet title={name} onClose={close}>
      {help && <p>{help}</p>}
      {open && <OpenForm move={open} close={close} />}
      <div className="choices">
        <MoveChoices moves={moves.filter(isComplete).filter((move) => !placeOf(move, table))} done={close} />
      </div>
    </Dialog>
  );
}
