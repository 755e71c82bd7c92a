import { Minus } from "../../art/glyphs";
import { plus } from "../../protocol/counts";
import type { Counts } from "../../protocol/types";
import { Button, IconButton } from "../../ui/Button";
import { words } from "../../wording/table";
import { useTable } from "../model/context";
import { goodLook, resourcesOf } from "../model/looks";
import { cardsInWords } from "../text/phrases";
import { Count, GoodCard } from "./Card";

interface CardPickerProps {
  label: string;
  value: Counts;
  onChange(value: Counts): void;
  canAdd(good: string): boolean;
  /** Shown under each good. */
  held?: Counts;
  /** The goods to choose from. The default is the resources. */
  goods?: readonly string[];
}

/** A row of cards: a tap takes one more, and the button under it puts one back. */
export function CardPicker({ label, value, onChange, canAdd, held, goods }: CardPickerProps) {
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
          return (
            <div key={good} className="picker-good" data-picked={picked > 0}>
              <Button
                className="picker-card"
                aria-label={words.add(name)}
                aria-description={held && words.held(held[good] ?? 0)}
                repeats
                disabled={!canAdd(good)}
                onClick={() => onChange(plus(value, good, 1))}
              >
                <GoodCard good={good} empty={picked === 0 && !canAdd(good)}>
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
