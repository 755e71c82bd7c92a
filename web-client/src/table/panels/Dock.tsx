import "./dock.css";
import { type ReactNode, useState } from "react";
import { Icon } from "../../art/Icon";
import { entriesOf } from "../../protocol/counts";
import type { Counts, Hand } from "../../protocol/types";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { words } from "../../wording/table";
import { ActionBar } from "../actions/ActionBar";
import { Count, GoodCard } from "../cards/Card";
import { useActions, useTable } from "../model/context";
import { cardLook, goodLook, resourcesOf } from "../model/looks";
import { lookOf } from "../model/moves";
import { cardsInWords } from "../text/phrases";

/** Says what a development card does, and plays it. */
function CardDialog({ card, close }: { card: string; close(): void }) {
  const table = useTable();
  const { start, explain } = useActions();
  const { name, art, help, moves = [] } = cardLook(card, table);
  const isLegal = (type: string) => table.legal.some((move) => move.type === type);
  const fresh: Counts = table.hand?.fresh ?? {};
  return (
    <Dialog sheet title={name} onClose={close}>
      <div className="row card-help">
        <span className="card development">
          <Icon art={art} />
        </span>
        <p>
          {help} {moves.length > 0 && fresh[card] && words.boughtThisTurn(fresh[card])}
        </p>
      </div>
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
    </Dialog>
  );
}

function HeldCards({ hand }: { hand: Hand }) {
  const table = useTable();
  const [shown, setShown] = useState<string>();
  const resources: Counts = hand.resources;
  return (
    <section
      className="hand paper"
      aria-label={words.hand}
      aria-description={cardsInWords(resources, table)}
      tabIndex={-1}
    >
      <div className="hand-goods">
        {resourcesOf(table).map((good) => {
          const count = resources[good] ?? 0;
          return (
            <span key={good} role="img" aria-label={`${count} ${goodLook(good, table).name}`} data-anchor={good}>
              <GoodCard good={good} empty={count === 0}>
                {count > 0 && <Count>{count}</Count>}
              </GoodCard>
            </span>
          );
        })}
      </div>
      <div className="hand-cards">
        {entriesOf(hand.cards).map(([card, count]) => {
          const { name, art, moves = [] } = cardLook(card, table);
          const ready = table.legal.some(({ type }) => moves.includes(type));
          return (
            <Button
              key={card}
              className="card development"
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
      {shown && <CardDialog card={shown} close={() => setShown(undefined)} />}
    </section>
  );
}

/** The hand and the buttons. On a phone the `offers` lie over the buttons. */
export function Dock({ offers }: { offers: ReactNode }) {
  const { hand, me, view } = useTable();
  if (view.outcome) return null;
  return (
    <div className="dock">
      {hand && !me?.out ? (
        <>
          <HeldCards hand={hand} />
          <ActionBar />
        </>
      ) : (
        <p className="watching paper">{words.watching}</p>
      )}
      {offers && <div className="dock-offers">{offers}</div>}
    </div>
  );
}
