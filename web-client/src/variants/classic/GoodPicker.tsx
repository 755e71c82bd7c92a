import type { Counts } from "../../protocol/types";
import { Count, GoodCard } from "../../table/cards/Card";
import { useTable } from "../../table/model/context";
import { resourcesOf } from "../../table/model/looks";
import { Button } from "../../ui/Button";

interface GoodPickerProps {
  label: string;
  chosen: string | undefined;
  choose(good: string): void;
  /** Why a good cannot be chosen, if so. */
  whyNot(good: string): string | false;
  name(good: string): string;
  note(good: string): string;
  /** Shown on the cards, since on a phone the form covers the hand. */
  held?: Counts;
}

/** A row of cards of which one is chosen. */
export function GoodPicker({ label, chosen, choose, whyNot, name, note, held }: GoodPickerProps) {
  return (
    <fieldset className="picker" aria-label={label}>
      <h3>{label}</h3>
      <div className="picker-row">
        {resourcesOf(useTable()).map((good) => (
          <div key={good} className="picker-good">
            <Button
              aria-description={note(good)}
              className="picker-card"
              aria-label={name(good)}
              aria-pressed={good === chosen}
              whyNot={whyNot(good)}
              onClick={() => choose(good)}
            >
              <GoodCard good={good} empty={whyNot(good) !== false}>
                {held?.[good] ? <Count>{held[good]}</Count> : null}
              </GoodCard>
            </Button>
            <span className="picker-note">{note(good)}</span>
          </div>
        ))}
      </div>
    </fieldset>
  );
}
