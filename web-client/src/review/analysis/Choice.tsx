/** Puts a move into words, for the advice and the turning points. */
import type { Move } from "../../protocol/generated";
import { TableContext, useTable } from "../../table/model/context";
import { lookOf, placeOf, targetsOf } from "../../table/model/moves";
import { Cards, Fields, Listed, Place, place as placeAt, Who } from "../../table/text/phrases";
import { words as offerWords } from "../../wording/offers";
import { words } from "../../wording/review";
import { words as tableWords } from "../../wording/table";
import { chooserOf } from "../model/chooser";
import { useReviewed } from "../model/reviewed";
import { useDecidersTable } from "../model/useDecidersTable";

/**
 * Describes a move with the label of the button that would make it. Trades have no such button, so they get their own
 * words.
 */
export function MoveInWords({ move }: { move: Move }) {
  const table = useTable();
  const look = lookOf(move.type, table.variant);
  const place = placeOf(move, table);
  switch (move.type) {
    case "trade_bank":
    case "offer_trade":
    case "counter_trade":
      return words.exchanges[move.type](<Cards cards={move.give} />, <Cards cards={move.get} />);
    case "invite_offers":
      return words.inviteOffers(<Cards cards={move.give} />);
    case "confirm_trade":
      return words.tradeWith(<Who seat={move.with} />);
    case "accept_trade":
    case "decline_trade":
    case "cancel_trade":
      return words.answers[move.type];
    case "resign":
      return tableWords.resign;
  }
  const label = look.label?.(move, table);
  // The button that confirms a card's spot does not name the card.
  if (place && move.type.startsWith("play_")) {
    return words.actionAt(look.name, <Listed parts={targetsOf(move, table).map(placeAt)} />);
  }
  if (label && place) return words.actionAt(label, <Place at={place} />);
  // At the table such a label stands under the move's name, and alone it says only "Buy for…".
  if (label) return words.actionAt(look.name, label);
  if ("give" in move && "get" in move) {
    return words.actionAt(look.name, offerWords.terms(<Fields of={[move.give]} />, <Fields of={[move.get]} />));
  }
  if (Object.keys(move).length > 1) return words.actionAt(look.name, <Fields of={move} />);
  return (look.lookNow?.(table) ?? look).name;
}

/** Says who chose the move with this number, and what it was. */
export function Choice({ number, move }: { number: number; move: Move }) {
  const { replay } = useReviewed();
  const table = useDecidersTable(number);
  return (
    <TableContext value={table}>
      {words.chose[chooserOf(replay, number)](<Who seat={table.seat} />, <MoveInWords move={move} />)}
    </TableContext>
  );
}
