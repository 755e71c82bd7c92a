import { covers, plus, same, total } from "../../protocol/counts";
import type { Move } from "../../protocol/generated";
import type { Counts } from "../../protocol/types";
import { SendButton } from "../../table/actions/SendButton";
import { CardPicker } from "../../table/cards/CardPicker";
import { usePickedCards } from "../../table/cards/usePickedCards";
import { useActions, useTable } from "../../table/model/context";
import { goodLook } from "../../table/model/looks";
import { lookOf } from "../../table/model/moves";
import type { FormProps } from "../../table/model/types";
import { Dialog } from "../../ui/Dialog";
import { words as common } from "../../wording/table";
import { words } from "./wording";

/** Picks, card by card, among moves that differ in the `cards` that they take. */
export function PlentyForm({ moves, close }: FormProps<Move & { cards: Counts }>) {
  const table = useTable();
  const { play } = useActions();
  const type = moves[0]?.type ?? "";
  const fit = (picked: Counts) => moves.some((move) => covers(move.cards, picked));
  const [cards, setCards] = usePickedCards(type, fit);
  const chosen = moves.find((move) => same(move.cards, cards));
  const stock: Counts = table.view.bank;

  function whyNot(good: string) {
    if (fit(plus(cards, good, 1))) return false;
    if (chosen) return common.enoughPicked;
    const { name } = goodLook(good, table);
    return (stock[good] ?? 0) > (cards[good] ?? 0) ? words.notOnOffer(name) : words.bankLacks(name);
  }

  return (
    <Dialog sheet docked className="card-form" title={lookOf(type, table.variant).name} onClose={close}>
      <CardPicker label={words.youGet} side="get" value={cards} onChange={setCards} whyNot={whyNot} />
      <div className="form-buttons">
        <SendButton
          whyNot={!chosen && common.pickMore(total(moves[0]?.cards) - total(cards))}
          onClick={() => {
            if (chosen) play(chosen);
            close();
          }}
        >
          {words.take}
        </SendButton>
      </div>
    </Dialog>
  );
}
