import { plus } from "../../protocol/counts";
import type { Counts } from "../../protocol/types";
import { words as formWords } from "../../wording/forms";
import { words } from "../../wording/table";
import { useTable } from "../model/context";
import { goodLook, resourcesOf } from "../model/looks";
import type { Table } from "../model/types";
import { CardButton, CardRow } from "./CardRow";

interface CardPickerProps {
  /** Names the row of the picked cards. */
  label: string;
  /** Whether the cards are given from the hand, or taken into it. */
  side: "give" | "get";
  /** The kinds to pick from. The default is all that a hand can hold. */
  kinds?: readonly string[];
  value: Counts;
  onChange(value: Counts): void;
  /** Why no more of a good can be added, if so. */
  whyNot(good: string): string | false;
}

/** Why the hand cannot give one more of a good than is `picked`, if so. */
export function whyNotFromHand(good: string, picked: Counts, table: Table): string | false {
  const held: Counts = table.hand?.resources ?? {};
  const { name } = goodLook(good, table);
  if (!held[good]) return words.haveNone(name);
  return (picked[good] ?? 0) >= held[good] && words.haveNoMore(name);
}

/** Two rows of a `card-form`: a tap in the first picks a card, and a tap in the second puts it back. */
export function CardPicker({ label, side, kinds, value, onChange, whyNot }: CardPickerProps) {
  const table = useTable();
  const held: Counts = table.hand?.resources ?? {};
  const sign = side === "give" ? -1 : 1;
  const goods = (kinds ?? resourcesOf(table)).map((good) => ({
    good,
    name: goodLook(good, table).name,
    picked: value[good] ?? 0,
  }));
  return (
    <>
      <CardRow label={side === "give" ? formWords.youKeep : formWords.toTake} place="hand">
        {goods.map(({ good, name, picked }) => (
          <CardButton
            key={good}
            good={good}
            {...{ [side === "give" ? "data-give" : "data-want"]: good }}
            data-count={picked}
            aria-label={words.add(name)}
            held={(held[good] ?? 0) + sign * picked}
            whyNot={whyNot(good)}
            onClick={() => onChange(plus(value, good, 1))}
          />
        ))}
      </CardRow>
      <CardRow label={label} place="above" tone={side} cards={value}>
        {goods.map(({ good, name, picked }) => (
          <CardButton
            key={good}
            good={good}
            aria-label={words.putBack(name)}
            picked={sign * picked}
            whyNot={picked === 0 && formWords.nonePicked(name)}
            onClick={() => onChange(plus(value, good, -1))}
          />
        ))}
      </CardRow>
    </>
  );
}
