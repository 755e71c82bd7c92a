import { useState } from "react";
import { covers, plus, same } from "../../protocol/counts";
import type { Move } from "../../protocol/generated";
import type { Counts } from "../../protocol/types";
import { CardPicker } from "../../table/cards/CardPicker";
import { useActions, useTable } from "../../table/model/context";
import { lookOf } from "../../table/model/moves";
import type { FormProps } from "../../table/model/types";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { words } from "./wording";

/** Picks, card by card, among moves that differ in the `cards` that they take. */
export function PlentyForm({ moves, close }: FormProps<Move & { cards: Counts }>) {
  const table = useTable();
  const { play } = useActions();
  const [cards, setCards] = useState<Counts>({});
  const chosen = moves.find((move) => same(move.cards, cards));
  return (
    <Dialog sheet title={lookOf(moves[0]?.type ?? "", table.variant).name} onClose={close}>
      <CardPicker
        label={words.pickFromBank}
        value={cards}
        onChange={setCards}
        held={table.hand?.resources}
        canAdd={(good) => moves.some((move) => covers(move.cards, plus(cards, good, 1)))}
      />
      <Button
        tone="green"
        disabled={!chosen}
        onClick={() => {
          if (chosen) play(chosen);
          close();
        }}
      >
        {words.take}
      </Button>
    </Dialog>
  );
}
