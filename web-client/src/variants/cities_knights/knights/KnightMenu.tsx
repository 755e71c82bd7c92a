import "./knightMenu.css";
import type { ReactNode } from "react";
import { Icon } from "../../../art/Icon";
import type { Counts } from "../../../protocol/types";
import { useActions, useTable } from "../../../table/model/context";
import { isComplete, lookOf } from "../../../table/model/moves";
import { paintOfSeat } from "../../../table/model/queries";
import type { PieceMenu } from "../../../table/model/types";
import { Cards } from "../../../table/text/phrases";
import { Button } from "../../../ui/Button";
import { capitalize } from "../../../wording/shell";
import { pricesOf } from "../../classic/moves";
import { SmallKnight } from "../art/knights";
import { type Hindrance, holdingsOf, isAtSea, knightAt, stateOf } from "../realm";
import { words } from "../wording";

interface OrderProps {
  type: string;
  corner: string;
  hindrance?: Hindrance;
  price?: Counts;
  done(): void;
  children: ReactNode;
}

/** One thing that a knight might do. The view says what hinders this knight, and the server gives any other reason. */
function Order({ type, corner, hindrance, price, done, children }: OrderProps) {
  const table = useTable();
  const { play, pickUp, explain } = useActions();
  const { origin } = lookOf(type, table.variant);
  const move = table.legal
    .filter(isComplete)
    .find((move) => move.type === type && (origin?.(move) ?? ("corner" in move && move.corner)) === corner);
  const whyNot = hindrance && words.hindrances[hindrance];

  function give() {
    if (!move) return explain(type);
    if (origin) return pickUp(type, corner);
    play(move);
    done();
  }

  return (
    <Button
      className="button choice knight-order"
      tone={move && "green"}
      greyed={!move}
      whyNot={whyNot}
      data-order={type}
      data-choice={move && !origin ? JSON.stringify(move) : undefined}
      onClick={give}
    >
      <span>
        {children}
        {whyNot && <small> {whyNot}</small>}
      </span>
      {price && !whyNot && <Cards cards={price} />}
    </Button>
  );
}

function KnightMenu({ place, close }: { place: string; close(): void }) {
  const table = useTable();
  const knight = knightAt(place, table);
  if (!knight) return null;
  const { seat, strength, active, cannot_promote, cannot_move, cannot_chase } = knight;
  const state = stateOf(knight);
  const order = { corner: place, done: close };
  const said = words.knight;
  return (
    <div className="knight-menu">
      <p>
        <Icon>
          <SmallKnight
            paint={paintOfSeat(seat, table)}
            strength={strength}
            active={active}
            waits={state === "waiting"}
          />
        </Icon>
        <span>
          <b>{capitalize(said.title(strength))}</b>, {said.states[state]}
        </span>
      </p>
      {!active && (
        <Order {...order} type="activate_knight" price={pricesOf("activation", table)[0]}>
          {said.activate}
        </Order>
      )}
      <Order {...order} type="move_knight" hindrance={cannot_move}>
        {said.move}
      </Order>
      <Order {...order} type="promote_knight" hindrance={cannot_promote} price={pricesOf("promotion", table)[0]}>
        {cannot_promote === "strongest" ? said.promote : said.promoteTo(strength + 1)}
      </Order>
      <Order {...order} type="chase" hindrance={cannot_chase}>
        {isAtSea(table) ? said.chaseAtSea : said.chase}
      </Order>
    </div>
  );
}

export const knightMenu: PieceMenu = {
  name: words.knight.name,
  moves: ["activate_knight", "promote_knight", "move_knight", "chase"],
  placesOf: (table) =>
    table.view.outcome || table.me?.out
      ? []
      : (holdingsOf(table.seat, table)?.knights.map(({ corner }) => corner) ?? []),
  Body: KnightMenu,
};
