import { type ComponentType, memo } from "react";
import { DevelopmentCard, Hourglass, Trade } from "../../art/cards";
import { Dice } from "../../art/Die";
import { ResourceCards } from "../../art/goods";
import type { Art } from "../../art/Icon";
import { City, type PieceProps, Settlement, ShortRoad } from "../../art/pieces";
import { Figure, type PieceKind, PlacedPiece } from "../../board/Piece";
import type { Counts } from "../../protocol/types";
import { useTable } from "../../table/model/context";
import { paintOfSeat } from "../../table/model/queries";
import type { Table, Variant } from "../../table/model/types";
import { Cards, Good, Who } from "../../table/text/phrases";
import { cards } from "./looks";
import { PickForm } from "./PickForm";
import { PlentyForm } from "./PlentyForm";
import { CounterSheet } from "./trade/CounterSheet";
import { TradeSheet } from "./trade/TradeSheet";
import { undoable } from "./undoable";
import { words } from "./wording";

/** Returns the art of a piece in the player's own colour. */
export function inMyColor(Piece: ComponentType<PieceProps>): Art {
  const Kept = memo(Piece);
  return function MyPiece() {
    const table = useTable();
    return <Kept paint={paintOfSeat(table.seat, table)} />;
  };
}

/** Returns the ways in which the player can pay for an item. A spectator sees those of the first seat. */
export function pricesOf(item: string, { me, view }: Table): readonly Counts[] {
  return (me ?? view.players[0])?.prices.find((tag) => tag.item === item)?.ways ?? [];
}

export function PiecePreview({ kind, place }: { kind: PieceKind; place: string }) {
  const table = useTable();
  return <PlacedPiece kind={kind} place={place} paint={paintOfSeat(table.seat, table)} />;
}

function RobberPreview({ move }: { move: { hex: string } }) {
  const { art, name } = useTable().variant.robber;
  return <Figure hex={move.hex} art={art} label={name} />;
}

const { begun } = words;
const trade = {
  name: words.trade,
  prompt: () => begun.trade,
  art: Trade,
  button: "bar",
  key: "t",
  Form: TradeSheet,
} as const;
const onOffer = { name: words.trade, button: "none" } as const;

// The order is that of the action bar.
export const moves = {
  trade_bank: { ...trade, fromHand: () => true },
  offer_trade: { ...trade, fromHand: ({ view }) => view.players.length > 1 },
  invite_offers: trade,
  build_road: {
    name: words.road,
    key: "r",
    art: inMyColor(ShortRoad),
    button: "bar",
    prompt: () => begun.road,
    label: () => words.buildRoad,
    undoable: undoable.road,
    Preview: ({ move }) => <PiecePreview kind="road" place={move.edge} />,
    prices: (table) => pricesOf("road", table),
    left: ({ me }) => me?.supply.roads,
  },
  build_settlement: {
    name: words.settlement,
    key: "s",
    art: inMyColor(Settlement),
    button: "bar",
    prompt: () => begun.settlement,
    label: () => words.buildSettlement,
    undoable: undoable.settlement,
    Preview: ({ move }) => <PiecePreview kind="settlement" place={move.corner} />,
    prices: (table) => pricesOf("settlement", table),
    left: ({ me }) => me?.supply.settlements,
  },
  build_city: {
    name: words.city,
    key: "c",
    art: inMyColor(City),
    button: "bar",
    prompt: () => begun.city,
    label: () => words.buildCity,
    undoable: undoable.city,
    Preview: ({ move }) => <PiecePreview kind="city" place={move.corner} />,
    prices: (table) => pricesOf("city", table),
    left: ({ me }) => me?.supply.cities,
  },
  buy_card: {
    name: words.card,
    key: "b",
    art: DevelopmentCard,
    button: "bar",
    prompt: () => begun.card,
    help: words.buyCard,
    asks: true,
    label: ({ pay }, table) => (
      <>
        {words.buyFor} <Cards cards={pay ?? pricesOf("card", table)[0] ?? {}} />
      </>
    ),
    prices: (table) => pricesOf("card", table),
    left: ({ view }) => view.deck,
  },
  roll: { name: words.roll, art: Dice, key: "d", button: "main", automatic: true },
  end_turn: { name: words.endTurn, art: Hourglass, key: "E", button: "main" },
  discard: { name: words.discard, art: ResourceCards, button: "main", urgent: true },
  pick_resource: { name: words.freeResource, art: ResourceCards, button: "main", urgent: true, Form: PickForm },
  move_robber: {
    name: words.moveRobber,
    label: ({ victim }, { variant }) =>
      victim === undefined
        ? words.moveHere(variant.robber.inflected ?? variant.robber.name)
        : words.rob(<Who seat={victim} />),
    Preview: RobberPreview,
  },
  play_knight: { name: words.play(cards.knight.name), button: "none" },
  play_road_building: { name: words.play(cards.road_building.name), button: "none" },
  play_year_of_plenty: {
    name: words.play(cards.year_of_plenty.name),
    prompt: () => begun.plenty,
    button: "none",
    Form: PlentyForm,
  },
  play_monopoly: {
    name: words.play(cards.monopoly.name),
    prompt: () => begun.monopoly,
    button: "none",
    label: ({ resource }) => words.takeAll(<Good good={resource} />),
  },
  counter_trade: { ...onOffer, prompt: () => begun.counter, whyClosed: () => words.offerGone, Form: CounterSheet },
  accept_trade: onOffer,
  decline_trade: onOffer,
  cancel_trade: onOffer,
  confirm_trade: onOffer,
} satisfies Variant["moves"];
