/** The rows of cards in a docked form. */
import type { ReactNode } from "react";
import { Minus } from "../../art/glyphs";
import { Icon } from "../../art/Icon";
import type { Counts } from "../../protocol/types";
import { Button, type ButtonProps } from "../../ui/Button";
import { words } from "../../wording/table";
import { useTable } from "../model/context";
import { goodLook } from "../model/looks";
import { cardsInWords } from "../text/phrases";
import { Count, GoodCard } from "./Card";

interface CardRowProps {
  label: string;
  /** On a phone, one row lies where the hand was, and the other above it. */
  place: "hand" | "above";
  tone?: "give" | "get";
  /** What is picked in this row, for a screen reader. */
  cards?: Counts;
  children: ReactNode;
}

export function CardRow({ label, place, tone, cards, children }: CardRowProps) {
  const table = useTable();
  return (
    <fieldset className="card-row" aria-label={label} data-row={place} data-side={tone}>
      <h3>{label}</h3>
      <div>{children}</div>
      {cards && (
        <span className="visually-hidden" aria-live="polite">
          {cardsInWords(cards, table)}
        </span>
      )}
    </fieldset>
  );
}

interface CardButtonProps extends ButtonProps {
  good: string;
  /** How many the player will gain, or lose if it is negative. */
  picked?: number;
  /** How many the player holds. */
  held?: number;
  note?: string;
}

export function CardButton({ good, picked = 0, held, note, ...rest }: CardButtonProps) {
  const facts = [held !== undefined && words.held(held), note].filter(Boolean);
  return (
    <Button
      className="card-button"
      aria-description={facts.join(", ") || undefined}
      data-count={Math.abs(picked)}
      repeats
      {...rest}
    >
      <GoodCard good={good} empty={picked === 0 && Boolean(rest.whyNot)}>
        {note && <span className="card-note" data-badge={note} />}
        {held ? <Count>{held}</Count> : null}
        {picked !== 0 && (
          <span className="card-picked" data-gain={picked > 0} data-badge={picked > 0 ? `+${picked}` : `−${-picked}`} />
        )}
      </GoodCard>
    </Button>
  );
}

export function PutBackButton({ good, onClick }: { good: string; onClick(): void }) {
  const { name, art } = goodLook(good, useTable());
  return (
    <Button
      className="button put-back"
      aria-label={words.putBack(name)}
      title={words.putBack(name)}
      repeats
      onClick={onClick}
    >
      <Icon art={Minus} />
      <Icon art={art} />
    </Button>
  );
}
