import "./card.css";
import type { CSSProperties, ReactNode } from "react";
import { Icon } from "../../art/Icon";
import { entriesOf } from "../../protocol/counts";
import type { Counts } from "../../protocol/types";
import { capitalize } from "../../wording/shell";
import { useTable } from "../model/context";
import { goodLook } from "../model/looks";
import type { GoodLook } from "../model/types";
import { cardsInWords } from "../text/phrases";

/** A number on a card. CSS draws it, so it is not part of a button's name. Give it in a label or a description too. */
export function Count({ children }: { children: number | string }) {
  // The key restarts the animation whenever the count changes.
  return <span key={children} className="count" data-badge={children} />;
}

/** The style that gives a development card its deck's colour. */
export const deckStyle = (color: string | undefined) => ({ "--deck": color }) as CSSProperties;

interface FaceProps {
  empty?: boolean;
  children?: ReactNode;
}

export function GoodCard({ good, ...rest }: FaceProps & { good: string }) {
  return <CardFace look={goodLook(good, useTable())} {...rest} />;
}

export function CardFace({ look: { name, art, color }, empty, children }: FaceProps & { look: GoodLook }) {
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
