/** Classic's prompts, log sentences and endings. */
import { Hourglass } from "../../art/cards";
import { Icon } from "../../art/Icon";
import { entriesOf, total } from "../../protocol/counts";
import type { Counts, Outcome } from "../../protocol/types";
import { awardLook, cardLook } from "../../table/model/looks";
import { may } from "../../table/model/moves";
import { awaitsMyAnswer, offersInSight } from "../../table/model/offers";
import { isMyMove } from "../../table/model/queries";
import type { Table, Variant } from "../../table/model/types";
import { Cards, Everyone, Good, Named, place, promptFor, Rolled, route, who } from "../../table/text/phrases";
import { winnersOf } from "../../table/text/sentences";
import { say } from "../../wording/say";
import { Nugget, Volcano } from "./specialRules";
import { words } from "./wording";

const { log } = words;
const goods = (cards: Counts) => <Cards cards={cards} />;

/** An offer that waits for the player is what is being asked, whoever's turn it is. */
function offerPrompt(table: Table) {
  if (may(table, "confirm_trade")) return words.prompts.pickPartner;
  const [first, second] = offersInSight(table).filter((offer) => awaitsMyAnswer(offer, table));
  if (!first) return undefined;
  return second ? words.prompts.answerOffers : words.prompts.answerOffer(who(first.maker));
}

export const prompts: Variant["prompts"] = {
  place_settlement: ({ seat, second }, table) => promptFor(seat, table, words.prompts.settle(second)),
  place_road: ({ seat }, table) => promptFor(seat, table, words.prompts.road),
  act: ({ seat, moment }, table) => offerPrompt(table) ?? promptFor(seat, table, words.prompts[moment]),
  discarding: (_, table) =>
    isMyMove(table)
      ? words.prompts.discard
      : words.prompts.mustDiscard(<Everyone seats={table.view.waiting} />, table.view.waiting.length),
  robbing: ({ seat }, table) => {
    const { name, inflected = name } = table.variant.robber;
    return promptFor(seat, table, words.prompts.rob(inflected));
  },
  free_roads: ({ seat, left }, table) => promptFor(seat, table, words.prompts.freeRoads(left)),
  free_picks: ({ seat, left }, table) => promptFor(seat, table, words.prompts.freePicks(left)),
};

export const sentences: Variant["sentences"] = {
  turn_began: ({ seat }) => <span className="new-turn">{log.turn(who(seat))}</span>,
  rolled: ({ seat, dice }) => log.rolled(who(seat), dice.first + dice.second, <Rolled dice={dice} />),
  produced: ({ gains, withheld }) => {
    const paid = [...gains.entries()].filter(([, cards]) => total(cards) > 0);
    if (paid.length === 0 && total(withheld) === 0) return log.nothing;
    return (
      <>
        {paid.map(([seat, cards]) => (
          <span key={seat} className="clause">
            {log.got(who(seat), goods(cards))}{" "}
          </span>
        ))}
        {entriesOf(withheld).map(([good]) => (
          <span key={good} className="clause">
            {log.ranShort(<Good good={good} />)}{" "}
          </span>
        ))}
      </>
    );
  },
  road_built: ({ seat, edge }) => log.builtRoad(who(seat), route(edge)),
  settlement_built: ({ seat, corner }) => log.builtSettlement(who(seat), place(corner)),
  city_built: ({ seat, corner }) => log.builtCity(who(seat), place(corner)),
  road_lost: ({ seat, edge }) => log.lostRoad(who(seat), route(edge)),
  building_lost: ({ seat, corner }) => log.lostBuilding(who(seat), place(corner)),
  city_reduced: ({ seat, corner }) => log.cityReduced(who(seat), place(corner)),
  wiped_out: ({ seat }) => log.wipedOut(who(seat)),
  volcano_stirred: ({ hex, die, erupted }) =>
    say`${<Rolled dice={die} />} ${erupted ? log.erupted(place(hex), <Icon art={Volcano} />) : log.quiet(place(hex))}`,
  gold_sought: ({ seat, hex, die, found }) => {
    const result = found ? log.gold(who(seat), <Icon art={Nugget} />, place(hex)) : log.noGold(who(seat), place(hex));
    return say`${<Rolled dice={die} />} ${result}`;
  },
  paid: () => null,
  took: ({ seat, cards }) => log.took(who(seat), goods(cards)),
  discarded: ({ seat, cards }) => log.discarded(who(seat), goods(cards)),
  robber_moved: ({ seat, hex }, { variant: { robber } }) =>
    log.moved(who(seat), <Named look={{ ...robber, name: robber.inflected ?? robber.name }} />, place(hex)),
  stole: ({ seat, victim, resource }) => log.stole(who(seat), resource && <Good good={resource} />, who(victim)),
  card_bought: ({ seat, card }, table) => log.bought(who(seat), card && <Named look={cardLook(card, table)} />),
  card_played: ({ seat, card }, table) => log.played(who(seat), <Named look={cardLook(card, table)} />),
  monopolised: ({ seat, resource, taken }) => {
    const count = taken.reduce((sum, cards) => sum + cards, 0);
    return log.monopolised(who(seat), count, <Good good={resource} />);
  },
  bank_traded: ({ seat, give, get }) => log.bankTraded(who(seat), goods(give), goods(get)),
  offered: ({ seat, give, get, to: [maker], counters }) => {
    if (counters !== undefined && maker !== undefined)
      return log.countered(who(seat), who(maker), goods(give), goods(get));
    return total(get) === 0 ? log.invited(who(seat), goods(give)) : log.offered(who(seat), goods(give), goods(get));
  },
  offer_answered: () => null,
  offer_withdrawn: ({ seat }) => log.withdrawn(who(seat)),
  traded: ({ seat, with: partner, give, get }) => log.traded(who(seat), who(partner), goods(give), goods(get)),
  award_moved: ({ award, from, to }, table) => {
    const prize = <Named look={awardLook(award, table)} />;
    if (to === undefined) return from === undefined ? null : log.lostAward(who(from), prize);
    return from === undefined ? log.earnedAward(who(to), prize) : log.tookAward(who(to), prize, who(from));
  },
  resigned: ({ seat }) => log.resigned(who(seat)),
  game_over: ({ winners }) => (winners.length === 0 ? log.over : log.won(<Everyone seats={winners} />, winners.length)),
};

/** A rival may have as many points or more, such as by an award that changed hands in someone else's turn. */
function howPointsWon({ winners }: Outcome, { view }: Table) {
  const goal = view.points_to_win ?? 0;
  const reached = (seat: number) => (view.hands[seat]?.points ?? 0) >= goal && !view.players[seat]?.out;
  const rivals = [...view.players.keys()].filter((seat) => !winners.includes(seat) && reached(seat));
  if (rivals.length === 0) return words.endings.points(goal, view.turn.round);
  return words.endings.onOwnTurn(goal, view.turn.round, <Everyone seats={rivals} />, rivals.length);
}

export const endings: Variant["endings"] = {
  points: { title: winnersOf, text: howPointsWon },
  stalemate: { title: winnersOf, text: () => words.endings.stalemate },
  nobody_left: { title: winnersOf, text: () => words.endings.nobodyLeft },
  last_player: { title: winnersOf, text: () => words.endings.lastPlayer },
  abandoned: {
    art: Hourglass,
    title: () => words.endings.abandoned,
    text: (_, { room }) => words.endings.stoppedBy[room.stopped_by ?? "unknown"],
  },
};
