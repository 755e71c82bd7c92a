/** Classic's prompts, log sentences and endings. */
import type { ReactNode } from "react";
import { entriesOf, total } from "../../table/counts";
import { awardLook, cardLook } from "../../table/looks";
import { Cards, Everyone, Good, Named, Place, Rolled, Who } from "../../table/phrases";
import type { Table } from "../../table/table";
import { winnersOf } from "../../table/wordingOf";
import { counted } from "../../wording/table";
import type { Variant } from "../variant";
import { Nugget, Volcano } from "./specialRules";

/** Tells the seat itself what to do, and everyone else what that seat is doing. */
export function ask(seat: number, table: Table, mine: ReactNode, theirs: ReactNode): ReactNode {
  if (seat === table.seat) return mine;
  return (
    <>
      <Who seat={seat} /> {theirs}
    </>
  );
}

/** A sentence that begins with a player, its parts joined by spaces. */
export function did(seat: number, ...parts: ReactNode[]): ReactNode {
  return parts.reduce(
    (sentence, part) => (
      <>
        {sentence} {part}
      </>
    ),
    <Who seat={seat} />,
  );
}

const MOMENTS = {
  before_roll: ["Your turn: roll the dice", "is about to roll"],
  after_roll: ["Build, trade, or end your turn", "is building and trading"],
  special_phase: ["Between turns: build, or end your turn", "may build between turns"],
  paired: ["Paired turn: build, or trade with the bank", "is taking a paired turn"],
} as const;

export const prompts: Variant["prompts"] = {
  place_settlement: ({ seat, second }, table) =>
    ask(seat, table, `Place your ${second ? "second " : ""}settlement on a lit corner`, "is placing a settlement"),
  place_road: ({ seat }, table) => ask(seat, table, "Place a road beside your settlement", "is placing a road"),
  act: ({ seat, moment }, table) => ask(seat, table, MOMENTS[moment][0], MOMENTS[moment][1]),
  discarding: (_, { seat, view: { waiting } }) =>
    seat !== null && waiting.includes(seat) ? (
      "A 7! Discard half of your cards"
    ) : (
      <>
        <Everyone seats={waiting} /> must discard
      </>
    ),
  robbing: ({ seat }, table) => {
    const { name } = table.variant.robber;
    return ask(seat, table, `Move the ${name} to a lit hex`, `is moving the ${name}`);
  },
  free_roads: ({ seat, left }, table) =>
    ask(seat, table, left > 1 ? `Place ${left} free roads` : "Place a free road", "is placing free roads"),
  free_picks: ({ seat, left }, table) =>
    ask(seat, table, left > 1 ? `Pick ${left} free resources` : "Pick a free resource", "is picking a free resource"),
};

export const sentences: Variant["sentences"] = {
  turn_began: ({ seat }) => (
    <span className="new-turn">
      <Who seat={seat} />
      ’s turn
    </span>
  ),
  rolled: ({ seat, dice }) => did(seat, `rolled ${dice.first + dice.second}`, <Rolled dice={dice} />),
  produced: ({ gains, withheld }) => {
    const paid = [...gains.entries()].filter(([, cards]) => total(cards) > 0);
    if (paid.length === 0 && total(withheld) === 0) return "Nobody got anything";
    return (
      <>
        {paid.map(([seat, cards]) => (
          <span key={seat} className="clause">
            {did(seat, "got", <Cards cards={cards} />)}{" "}
          </span>
        ))}
        {entriesOf(withheld).map(([good]) => (
          <span key={good} className="clause">
            The bank ran short of <Good good={good} />{" "}
          </span>
        ))}
      </>
    );
  },
  road_built: ({ seat, edge }) => did(seat, "built a road by", <Place at={edge} />),
  settlement_built: ({ seat, corner }) => did(seat, "built a settlement on", <Place at={corner} />),
  city_built: ({ seat, corner }) => did(seat, "built a city on", <Place at={corner} />),
  road_lost: ({ seat, edge }) => did(seat, "lost a road by", <Place at={edge} />),
  building_lost: ({ seat, corner }) => did(seat, "lost a building on", <Place at={corner} />),
  city_reduced: ({ seat, corner }) => did(seat, "had a city reduced to a settlement on", <Place at={corner} />),
  wiped_out: ({ seat }) => did(seat, "has no piece left, and is out"),
  volcano_stirred: ({ hex, die, erupted }) => (
    <>
      <Rolled dice={die} /> The volcano on <Place at={hex} />{" "}
      {erupted ? <Named look={{ name: "erupted!", art: Volcano }} /> : "stayed quiet"}
    </>
  ),
  gold_sought: ({ seat, hex, die, found }) => (
    <>
      <Rolled dice={die} />{" "}
      {did(seat, "found", found ? <Named look={{ name: "gold", art: Nugget }} /> : "no gold", "on", <Place at={hex} />)}
    </>
  ),
  paid: () => null,
  took: ({ seat, cards }) => did(seat, "took", <Cards cards={cards} />, "from the bank"),
  discarded: ({ seat, cards }) => did(seat, "discarded", <Cards cards={cards} />),
  robber_moved: ({ seat, hex }, { variant }) =>
    did(seat, "moved the", <Named look={variant.robber} />, "to", <Place at={hex} />),
  stole: ({ seat, victim, resource }) =>
    did(seat, "stole", resource ? <Good good={resource} /> : "a card", "from", <Who seat={victim} />),
  card_bought: ({ seat, card }, table) =>
    did(seat, "bought", card ? <Named look={cardLook(card, table)} /> : "a development card"),
  card_played: ({ seat, card }, table) => did(seat, "played", <Named look={cardLook(card, table)} />),
  monopolised: ({ seat, resource, taken }) =>
    did(seat, `took ${taken.reduce((sum, count) => sum + count, 0)}`, <Good good={resource} />, "from the others"),
  bank_traded: ({ seat, give, get }) =>
    did(seat, "gave the bank", <Cards cards={give} />, "for", <Cards cards={get} />),
  offered: ({ seat, give, get }) => did(seat, "offered", <Cards cards={give} />, "for", <Cards cards={get} />),
  offer_answered: () => null,
  offer_withdrawn: () => null,
  traded: ({ seat, with: partner, give, get }) =>
    did(seat, "gave", <Who seat={partner} />, <Cards cards={give} />, "for", <Cards cards={get} />),
  award_moved: ({ award, from, to }, table) => {
    const prize = <Named look={awardLook(award, table)} />;
    if (to === undefined) return from === undefined ? null : did(from, "lost", prize);
    return from === undefined ? did(to, "earned", prize) : did(to, "took", prize, "from", <Who seat={from} />);
  },
  resigned: ({ seat }) => did(seat, "resigned"),
  game_over: ({ winners }) =>
    winners.length === 0 ? (
      "The game is over"
    ) : (
      <>
        <Everyone seats={winners} /> won the game
      </>
    ),
};

export const endings: Variant["endings"] = {
  points: {
    title: winnersOf,
    text: (_, { view }) => `First to ${view.points_to_win} points, in round ${view.turn.round}.`,
  },
  nobody_left: { title: winnersOf, text: () => "Every player is out of the game." },
  last_player: { title: winnersOf, text: () => "Everyone else is out of the game." },
};

export const words = {
  road: "Road",
  settlement: "Settlement",
  city: "City",
  card: "Buy card",
  buyCard: "Draw the top development card. You can play it from your next turn on.",
  buyFor: "Buy for",
  build: (piece: string) => `Build ${piece}`,
  roll: "Roll",
  endTurn: "End turn",
  discard: "Discard",
  discardHelp: "A 7 was rolled and you hold too many cards. Tap those that you give up.",
  moveRobber: "Robber",
  moveHere: (figure: string) => `Move the ${figure} here`,
  rob: (seat: number, cards: number) => (
    <>
      Rob <Who seat={seat} /> ({counted(cards, "card")})
    </>
  ),
  play: (card: string) => `Play ${card}`,
  takeAll: (good: string) => (
    <>
      Take all <Good good={good} />
    </>
  ),
  pickFromBank: "Pick your cards",
  take: "Take these cards",
  freeResource: "Free resource",

  trade: "Trade",
  withPlayers: "Players",
  withBank: "Bank",
  youGive: "You give",
  youGet: "You get",
  makeOffer: "Make the offer",
  pickBoth: "Pick what you give and what you get",
  give: (good: string, rate: number) => `Give ${good} at ${rate}:1`,
  get: (good: string) => `Get ${good}`,
  inBank: (count: number) => `${count} left`,
  for: "for",
  noBankTrade: "No trade with the bank now. Why?",

  resourceCards: "Resource cards",
  overLimit: (limit: number) => `Resource cards, over the limit of ${limit}`,
  developmentCards: "Development cards",
  knights: "Knights played",
  roadLength: "Road length",
  gold: "Gold found",
  holding: (stat: string, award: string) => `${stat} (${award})`,
  scores: { settlements: "Settlements", cities: "Cities", cards: "Point cards", other: "Gold" },
};
