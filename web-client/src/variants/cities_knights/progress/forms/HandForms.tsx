/** The forms in which cards pass from one hand to another. */
import { type ReactNode, useState } from "react";
import { covers, plus, same, total } from "../../../../protocol/counts";
import type { Counts } from "../../../../protocol/types";
import { CardPicker, whyNotFromHand } from "../../../../table/cards/CardPicker";
import { CardButton, CardRow } from "../../../../table/cards/CardRow";
import { useTable } from "../../../../table/model/context";
import { goodLook, resourcesOf } from "../../../../table/model/looks";
import { nameOf } from "../../../../table/model/queries";
import type { FormProps } from "../../../../table/model/types";
import { Dialog } from "../../../../ui/Dialog";
import { words as formWords } from "../../../../wording/forms";
import { words as common } from "../../../../wording/table";
import { words as classic } from "../../../classic/wording";
import type { MoveOf } from "../legal";
import { words } from "../wording";
import { FinishButton } from "./FinishButton";

interface BundleFormProps extends FormProps<MoveOf<"take_cards" | "give_cards">> {
  title: string;
  cards: Counts;
  children: ReactNode;
}

function BundleForm({ moves, close, title, cards, children }: BundleFormProps) {
  const count = total(moves[0]?.cards);
  return (
    <Dialog sheet docked title={title} className="card-form" onClose={close}>
      {children}
      <div className="form-buttons">
        <FinishButton
          move={moves.find((move) => same(move.cards, cards))}
          missing={common.pickMore(count - total(cards))}
        >
          {title} {common.soMany(total(cards), count)}
        </FinishButton>
      </div>
    </Dialog>
  );
}

export function GiveForm(props: FormProps<MoveOf<"give_cards">>) {
  const table = useTable();
  const [cards, setCards] = useState<Counts>({});
  const fits = (good: string) => props.moves.some((move) => covers(move.cards, plus(cards, good, 1)));
  return (
    <BundleForm {...props} title={words.giveCards} cards={cards}>
      <CardPicker
        label={words.youGive}
        side="give"
        value={cards}
        onChange={setCards}
        whyNot={(good) => whyNotFromHand(good, cards, table) || (!fits(good) && common.enoughPicked)}
      />
    </BundleForm>
  );
}

/** Shows the hand that the Master Merchant looks at. A tap in it picks a card, and one in the other row puts it back. */
export function TakeForm(props: FormProps<MoveOf<"take_cards">>) {
  const table = useTable();
  const [cards, setCards] = useState<Counts>({});
  const shown = table.hand?.shown;
  const theirs: Counts = shown?.resources ?? {};
  const owner = shown ? nameOf(shown.seat, table) : "";
  const goods = resourcesOf(table)
    .filter((good) => theirs[good])
    .map((good) => ({ good, name: goodLook(good, table).name, picked: cards[good] ?? 0 }));
  const fits = (good: string) => props.moves.some((move) => covers(move.cards, plus(cards, good, 1)));
  return (
    <BundleForm {...props} title={words.takeCards} cards={cards}>
      <CardRow label={words.handOf(owner)} place="hand">
        {goods.map(({ good, name, picked }) => {
          const left = (theirs[good] ?? 0) - picked;
          return (
            <CardButton
              key={good}
              good={good}
              aria-label={common.add(name)}
              aria-description={words.theyHave(owner, left)}
              held={left}
              whyNot={!fits(good) && (left > 0 ? common.enoughPicked : words.hasNoMore(owner, name))}
              onClick={() => setCards(plus(cards, good, 1))}
            />
          );
        })}
      </CardRow>
      <CardRow label={classic.youGet} place="above" tone="get" cards={cards}>
        {goods.map(({ good, name, picked }) => (
          <CardButton
            key={good}
            good={good}
            aria-label={common.putBack(name)}
            picked={picked}
            whyNot={picked === 0 && formWords.nonePicked(name)}
            onClick={() => setCards(plus(cards, good, -1))}
          />
        ))}
      </CardRow>
    </BundleForm>
  );
}
