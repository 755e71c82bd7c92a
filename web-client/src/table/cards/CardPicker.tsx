import { Minus } from "../../art/glyphs";
import { plus } from "../../protocol/counts";
import type { Counts } from "../../protocol/types";
import { Button, IconButton } from "../../ui/Button";
import { words } from "../../wording/table";
import { useTable } from "../model/context";
import { goodLook, resourcesOf } from "../model/looks";
import type { Table } from "../model/types";
import { cardsInWords } from "../text/phrases";
import { Count, GoodCard } from "./Card";

interface CardPickerProps {
  label: string;
  value: Counts;
  onChange(value: Counts): void;
  /** Why no more of a good can be added, if so. */
  whyNot(good: string): string | false;
  /** Shown under each good. */
  held?: Counts;
  /** The goods to choose from. The default is the resources. */
  goods?: readonly string[];
}

/** Why the hand cannot give one more of a good than is `picked`, if so. */
export function whyNotFromHand(good: string, picked: Counts, table: Table): string | false {
  const held: Counts = table.hand?.resources ?? {};
  const { name } = goodLook(good, table);
  if (!held[good]) return words.haveNone(name);
  return (picked[good] ?? 0) >= held[good] && words.haveNoMore(name);
}

/** A row of cards: a tap takes one more, and the button under it puts one back. */
export function CardPicker({ label, value, onChange, whyNot, held, goods }: CardPickerProps) {
  const table = useTable();
  return (
    <fieldset className="picker" aria-label={label}>
      <h3>{label}</h3>
      <span className="visually-hidden" aria-live="polite">
        {cardsInWords(value, table)}
      </span>
      <div className="picker-row">
        {(goods ?? resourcesOf(table)).map((good) => {
          const { name } = goodLook(good, table);
          const picked = value[good] ?? 0;
          const refusal = whyNot(good);
          return (
            <div key={good} className="picker-good" data-picked={picked > 0}>
              <Button
                className="picker-card"
                aria-label={words.add(name)}
                aria-description={held && words.held(held[good] ?? 0)}
                repeats
                whyNot={refusal}
                onClick={() => onChange(plus(value, good, 1))}
              >
                <GoodCard good={good} empty={picked === 0 && refusal !== false}>
                  {picked > 0 && <Count>{picked}</Count>}
                </GoodCard>
              </Button>
              {held && <span className="hint">{words.held(held[good] ?? 0)}</span>}
              <IconButton
                art={Minus}
                label={words.putBack(name)}
                repeats
                onClick={() => onChange(plus(value, good, -1))}
              />
            </div>
          );
        })}
      </div>
    </fieldset>
  );
}
