import "./card.css";
import type { CSSProperties, ReactNode } from "react";
import { Icon } from "../../art/Icon";
import { entriesOf } from "../../protocol/counts";
import type { Counts } from "../../protocol/types";
import { capitalize } from "../../wording/shell";
import { useTable } from "../model/context";
import { goodLook } from "../model/looks";
import { cardsInWords } from "../text/phrases";

/** A number on a card. CSS draws it, so it is not part of a button's name. Give it in a label or a description too. */
export function Count({ children }: { children: number | string }) {
  // The key restarts the animation whenever the count changes.
  return <span key={children} className="count" data-badge={children} />;
}

export function GoodCard({ good, empty, children }: { good: string; empty?: boolean; children?: ReactNode }) {
  const { name, art, color } = goodLook(good, useTable());
  return (
    <span className="card" data-empty={empty} style={{ "--face": color } as CSSProperties}>
      <Icon art={art} />
      <span className="card-name">{capitalize(name)}</span>
      {children}
    </span>
  );
}

/** Some cards in the least room: one picture of each kind, after its count if that is more than one. */
export function Bundle({ cards }: { cards: Counts }) {
  const table = useTable();
  return (
    <span className="bundle" role="img" aria-label={cardsInWords(cards, table)}>
      {entriesOf(cards).map(([good, count]) => (
        <span key={good} data-badge={count > 1 ? count : undefined}>
          <Icon art={goodLook(good, table).art} />
        </span>
      ))}
    </span>
  );
}
