import { covers, total } from "../../protocol/counts";
import type { Counts, LegalMove } from "../../protocol/types";
import { SendButton } from "../../table/actions/SendButton";
import { CardPicker } from "../../table/cards/CardPicker";
import { keepCards, usePickedCards } from "../../table/cards/usePickedCards";
import { useActions, useTable } from "../../table/model/context";
import { goodLook, plainResourcesOf } from "../../table/model/looks";
import type { FormProps } from "../../table/model/types";
import { Dialog } from "../../ui/Dialog";
import { words as common } from "../../wording/table";
import { words as classic } from "../classic/wording";
import { words } from "./wording";

/** Picks the cards that gold is worth. The form closes only once the server has taken them. */
export function GoldForm({ moves: [form], close }: FormProps<Extract<LegalMove, { type: "pick_gold" }>>) {
  const table = useTable();
  const { play } = useActions();
  const count = form && "count" in form ? form.count : 0;
  const stock: Counts = table.view.bank;
  const [cards, setCards] = usePickedCards("pick_gold", (picked) => covers(stock, picked) && total(picked) <= count);
  const missing = count - total(cards);

  function whyNot(good: string) {
    if (missing === 0) return common.enoughPicked;
    return (cards[good] ?? 0) >= (stock[good] ?? 0) && classic.bankLacks(goodLook(good, table).name);
  }

  function take() {
    // The same turn may bring more gold, and that pick must start empty.
    keepCards("pick_gold", {}, table);
    play({ type: "pick_gold", cards });
  }

  return (
    <Dialog sheet docked className="card-form" title={words.gold} onClose={close}>
      <CardPicker
        label={classic.youGet}
        side="get"
        kinds={plainResourcesOf(table)}
        value={cards}
        onChange={setCards}
        whyNot={whyNot}
      />
      <div className="form-buttons">
        <SendButton data-move="pick_gold" whyNot={missing > 0 && common.pickMore(missing)} onClick={take}>
          {words.take} {common.soMany(total(cards), count)}
        </SendButton>
      </div>
    </Dialog>
  );
}
