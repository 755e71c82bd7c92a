import { memo, useState } from "react";
import { Icon } from "../../art/Icon";
import { entriesOf } from "../../protocol/counts";
import type { Counts, Hand as Held } from "../../protocol/types";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { useCompact } from "../../ui/hooks/useMedia";
import { words as formWords } from "../../wording/forms";
import { words } from "../../wording/table";
import { type Actions, useActions, useTable } from "../model/context";
import { cardLook, goodLook, resourcesOf } from "../model/looks";
import { handTypes, lookOf, movesBehind } from "../model/moves";
import type { GoodLook } from "../model/types";
import { cardsInWords } from "../text/phrases";
import { CardFace, Count, deckStyle } from "./Card";
import { CardRow } from "./CardRow";

/** With more kinds of card than this, those in a phone's hand cover each other. */
const SIDE_BY_SIDE = 9;

interface CardDialogProps {
  card: string;
  show(card: string): void;
  close(): void;
}

/** The hand's development cards at their full size, so that a tap that hit the wrong one is soon put right. */
function SpreadCards({ card: shown, show }: Omit<CardDialogProps, "close">) {
  const table = useTable();
  return (
    <CardRow label={words.hand} place="hand">
      {entriesOf(table.hand?.cards).map(([card, count]) => {
        const { name, art, color } = cardLook(card, table);
        return (
          <Button
            key={card}
            className="card-button spread-card"
            aria-label={words.readCard(name)}
            aria-pressed={card === shown}
            repeats
            onClick={() => show(card)}
          >
            <span className="card development" style={deckStyle(color)}>
              <Icon art={art} />
              {count > 1 && <Count>{count}</Count>}
            </span>
          </Button>
        );
      })}
    </CardRow>
  );
}

/** Says what a development card does, and plays it. */
function CardDialog({ card, show, close }: CardDialogProps) {
  const table = useTable();
  const { start, explain } = useActions();
  const { name, art, color, help, moves = [] } = cardLook(card, table);
  const isLegal = (type: string) => table.legal.some((move) => move.type === type);
  const fresh: Counts = table.hand?.fresh ?? {};
  const spread = useCompact() && resourcesOf(table).length + entriesOf(table.hand?.cards).length > SIDE_BY_SIDE;
  return (
    <Dialog sheet docked title={name} className="card-form" onClose={close}>
      <div className="form-text card-help" data-alone={!spread || undefined}>
        {!spread && (
          <span className="card development" style={deckStyle(color)}>
            <Icon art={art} />
          </span>
        )}
        <p aria-live="polite">
          <b>{name}.</b> {help} {moves.length > 0 && fresh[card] && words.boughtThisTurn(fresh[card])}
        </p>
      </div>
      {spread && <SpreadCards card={card} show={show} />}
      <div className="form-buttons">
        {moves.map((type) => (
          <Button
            key={type}
            tone="green"
            data-move={type}
            greyed={!isLegal(type)}
            onClick={() => {
              close();
              (isLegal(type) ? start : explain)(type);
            }}
          >
            {lookOf(type, table.variant).name}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

interface HeldGoodProps extends Pick<Actions, "start"> {
  good: string;
  look: GoodLook;
  count: number;
  /** The type of move that a tap begins. */
  begins?: string;
}

/** A tap begins a trade with the card, or says why there can be none now. */
const HeldGood = memo(function HeldGood({ good, look, count, begins, start }: HeldGoodProps) {
  return (
    <Button
      className="hand-good"
      aria-label={`${count} ${look.name}`}
      aria-description={formWords.tradeHint}
      data-good={good}
      data-anchor={good}
      onClick={() => begins && start(begins, good)}
    >
      <CardFace look={look} empty={count === 0}>
        {count > 0 && <Count>{count}</Count>}
      </CardFace>
    </Button>
  );
});

export function Hand({ hand }: { hand: Held }) {
  const table = useTable();
  const [shown, setShown] = useState<string>();
  const resources: Counts = hand.resources;
  const { start, openForm } = useActions();
  const types = handTypes(table);
  const begins = types.find((type) => movesBehind(type, table).length > 0) ?? types.at(-1);
  // A form that opens by itself needs the dialog's place.
  if (openForm && shown) setShown(undefined);
  return (
    <section
      className="hand paper"
      aria-label={words.hand}
      aria-description={cardsInWords(resources, table)}
      tabIndex={-1}
    >
      <div className="hand-goods">
        {resourcesOf(table).map((good) => (
          <HeldGood
            key={good}
            good={good}
            look={goodLook(good, table)}
            count={resources[good] ?? 0}
            begins={begins}
            start={start}
          />
        ))}
      </div>
      <div className="hand-cards">
        {entriesOf(hand.cards).map(([card, count]) => {
          const { name, art, color, moves = [] } = cardLook(card, table);
          const ready = table.legal.some(({ type }) => moves.includes(type));
          return (
            <Button
              key={card}
              className="card development"
              style={deckStyle(color)}
              aria-label={count > 1 ? `${name} × ${count}` : name}
              data-plays={moves.join(" ")}
              data-ready={ready}
              data-resting={moves.length > 0 && !ready}
              onClick={() => setShown(card)}
            >
              <Icon art={art} />
              <span className="card-name">{name}</span>
              {count > 1 && <Count>{count}</Count>}
            </Button>
          );
        })}
      </div>
      {shown && <CardDialog card={shown} show={setShown} close={() => setShown(undefined)} />}
    </section>
  );
}
