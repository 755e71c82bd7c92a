/** What the guide teaches, in order. */
import type { ReactNode } from "react";
import type { Event } from "../protocol/generated";
import { terrainLook } from "../table/model/looks";
import { may } from "../table/model/moves";
import type { Table } from "../table/model/types";
import { Cards, Good } from "../table/text/phrases";
import * as advice from "./advice";
import { sights, type Targets, taps } from "./targets";
import { words } from "./wording";

export interface Line {
  text: ReactNode;
  targets?: Targets;
  /** The suggested spot, which is named for someone who cannot see the pointer. */
  place?: string;
}

export interface Topic {
  /** States the fact. It is used where there is no task, or the task cannot be done or has been done already. */
  tell(table: Table): Line;
  /** Has the learner do it, if the hand and the board allow that now. */
  task?(table: Table): Line | undefined;
  /** `setIn` is the turn in which the task was set, or else the current one. */
  isDone?(table: Table, setIn: number): boolean;
}

/** Everyone has this many settlements and roads after the set-up. */
const FREE_PIECES = 2;

export function atSpot(type: string, place: string | undefined, text: ReactNode): Line | undefined {
  return place === undefined ? undefined : { text, place, targets: taps.spot(type, place) };
}

function price(item: string, table: Table) {
  return <Cards cards={advice.priceOf(item, table)} />;
}

function amount(count: number, good: string) {
  return (
    <span className="named">
      {count} <Good good={good} />
    </span>
  );
}

function happened(type: Event["type"], { log, seat }: Table): boolean {
  return log.some(({ events }) =>
    events.some((event) => event.type === type && "seat" in event && event.seat === seat),
  );
}

/** These come before the first move. */
export const INTRODUCTION: Record<string, Topic> = {
  goal: { tell: ({ view }) => ({ text: words.goal(view.points_to_win ?? 0), targets: sights.me }) },
  hexes: {
    tell(table) {
      const { at, terrain = "", number = 0 } = advice.likeliestHex(table) ?? {};
      const good = <Good good={terrainLook(terrain, table).good ?? ""} />;
      return { text: words.hexes(good, number), targets: sights.hex(at) };
    },
  },
  dots: { tell: (table) => ({ text: words.dots, targets: sights.number(advice.likeliestHex(table)?.at) }) },
};

/** These come after the learner's roll. With the head start they all fit into the first turn. */
export const TURN: Record<string, Topic> = {
  production: {
    tell(table) {
      const { first = 0, second = 0 } = table.view.turn.dice ?? {};
      const hex = advice.hexNumbered(first + second, table);
      if (!hex) return { text: words.production.seven };
      const mine = advice.myHarvest(table);
      const text = mine
        ? words.production.paid(first + second, <Cards cards={mine} />)
        : words.production.unpaid(first + second);
      return { text, targets: sights.hex(hex) };
    },
  },
  hand: { tell: ({ room }) => ({ text: words.hand(Number(room.options.head_start)), targets: sights.hand }) },
  costs: { tell: () => ({ text: words.costs, targets: sights.prices }) },
  buildRoad: {
    tell: (table) => ({ text: words.road.fact(price("road", table)) }),
    task: (table) => atSpot("build_road", advice.roadSite(table), words.road.task(price("road", table))),
    isDone: ({ me }) => (me?.roads.length ?? 0) > FREE_PIECES,
  },
  buildSettlement: {
    tell: (table) => ({ text: words.settlement.fact(price("settlement", table)) }),
    task: (table) =>
      atSpot("build_settlement", advice.settlementSite(table), words.settlement.task(price("settlement", table))) ??
      atSpot("build_road", advice.roadToSettle(table), words.settlement.roadFirst),
    isDone: (table) => advice.myBuildings(table).length > FREE_PIECES,
  },
  buildCity: {
    tell: (table) => ({ text: words.city.fact(price("city", table)) }),
    task: (table) => atSpot("build_city", advice.citySite(table), words.city.task(price("city", table))),
    isDone: ({ me }) => (me?.cities.length ?? 0) > 0,
  },
  buyCard: {
    tell: (table) => ({ text: words.card.fact(price("card", table)) }),
    task: (table) => (may(table, "buy_card") ? { text: words.card.task, targets: taps.buyCard } : undefined),
    isDone: (table) => happened("card_bought", table),
  },
  bank: {
    tell: ({ me }) => ({ text: words.bank.fact(Math.max(...Object.values<number>(me?.rates ?? {}))) }),
    task(table) {
      const swap = advice.bankTrade(table);
      if (!swap) return undefined;
      const { give, count, get } = swap;
      const text = words.bank.task(amount(count, give), amount(1, get));
      return { text, targets: taps.trade("trade_bank", give, get) };
    },
    isDone: (table) => happened("bank_traded", table),
  },
  harbor: {
    tell({ view }) {
      const rates = Object.values<number>(view.harbor_rates ?? {});
      return { text: words.harbor(Math.max(...rates), Math.min(...rates)), targets: sights.harbor };
    },
  },
  offerTrade: {
    tell: () => ({ text: words.offer.fact }),
    task(table) {
      const swap = advice.playerTrade(table);
      if (!swap) return undefined;
      const { give, count, get } = swap;
      const text = words.offer.task(amount(count, give), amount(1, get));
      return { text, targets: taps.trade("offer_trade", give, get, count) };
    },
    isDone: (table) => happened("offered", table),
  },
  knight: {
    tell: () => ({ text: words.knight.fact }),
    task: (table) =>
      may(table, "play_knight") ? { text: words.knight.task, targets: taps.playCard("play_knight") } : undefined,
    isDone: ({ me }) => (me?.knights ?? 0) > 0,
  },
  seven: { tell: ({ me }) => ({ text: words.seven(me?.discard_limit ?? 0), targets: sights.hand }) },
  largestArmy: { tell: () => ({ text: words.largestArmy, targets: sights.me }) },
  longestRoad: { tell: () => ({ text: words.longestRoad, targets: sights.me }) },
  endTurn: {
    tell: () => ({ text: words.endTurn }),
    task: () => ({ text: words.endTurn, targets: taps.button("end_turn") }),
    isDone: ({ view }, setIn) => view.turn.number > setIn,
  },
};
