/** Picks a good move among the legal ones, for the guide to point at. A poor pick is still a legal move. */
import { cornersOf, edgesOf, endsOf, hexesAt } from "../board/geometry";
import { covers, entriesOf, sumOf, total } from "../protocol/counts";
import type { Counts, Hex } from "../protocol/types";
import { resourcesOf, terrainLook } from "../table/model/looks";
import { legalOf, may } from "../table/model/moves";
import type { Table } from "../table/model/types";

/** A resource that the learner does not earn yet is worth this many dots more. */
const NEW_RESOURCE = 2;
/** The share of a corner's worth that is left for each further road that it takes to get there. */
const PER_ROAD = 0.3;
const MAX_FURTHER_ROADS = 2;
/** So many cards are offered for one, if the hand has them. */
const GENEROUS = 2;

function best<Item>(items: readonly Item[], worth: (item: Item) => number): Item | undefined {
  return [...items].sort((a, b) => worth(b) - worth(a))[0];
}

function dotsOf({ number }: Hex): number {
  return number === undefined ? 0 : 6 - Math.abs(7 - number);
}

function landAt(place: string, { view }: Table): Hex[] {
  const touched = hexesAt(place);
  return view.board.hexes.filter(({ at }) => touched.includes(at));
}

function dotsAt(place: string, table: Table): number {
  return landAt(place, table).reduce((sum, hex) => sum + dotsOf(hex), 0);
}

function goodsAt(corner: string, table: Table): string[] {
  return landAt(corner, table).flatMap(({ terrain }) => terrainLook(terrain, table).good ?? []);
}

export function handOf({ hand }: Table): Counts {
  return hand?.resources ?? {};
}

export function priceOf(item: string, { me }: Table): Counts {
  return me?.prices.find((tag) => tag.item === item)?.ways[0] ?? {};
}

export function myBuildings({ me }: Table): string[] {
  return me ? [...me.settlements, ...me.cities] : [];
}

function cornerWorth(corner: string, table: Table): number {
  const earned = myBuildings(table).flatMap((building) => goodsAt(building, table));
  const fresh = new Set(goodsAt(corner, table).filter((good) => !earned.includes(good)));
  return dotsAt(corner, table) + NEW_RESOURCE * fresh.size;
}

function edgesFrom(corner: string, table: Table): string[] {
  const edges = landAt(corner, table).flatMap(({ at }) => edgesOf(at));
  return [...new Set(edges)].filter((edge) => endsOf(edge).includes(corner));
}

/** The worth of the best free corner that an edge leads to. */
function edgeWorth(edge: string, table: Table, furtherRoads = MAX_FURTHER_ROADS): number {
  const { players } = table.view;
  const built = players.flatMap(({ settlements, cities }) => [...settlements, ...cities]);
  const roads = players.flatMap(({ roads }) => roads);
  const worthBeyond = (corner: string) => {
    const onward = edgesFrom(corner, table);
    if (!onward.flatMap(endsOf).some((end) => built.includes(end))) return cornerWorth(corner, table);
    if (built.includes(corner) || furtherRoads === 0) return 0;
    const open = onward.filter((next) => next !== edge && !roads.includes(next));
    return PER_ROAD * Math.max(0, ...open.map((next) => edgeWorth(next, table, furtherRoads - 1)));
  };
  return Math.max(...endsOf(edge).map(worthBeyond));
}

export function settlementSite(table: Table): string | undefined {
  return best(legalOf("build_settlement", table), ({ corner }) => cornerWorth(corner, table))?.corner;
}

export function citySite(table: Table): string | undefined {
  return best(legalOf("build_city", table), ({ corner }) => dotsAt(corner, table))?.corner;
}

export function roadSite(table: Table): string | undefined {
  return best(legalOf("build_road", table), ({ edge }) => edgeWorth(edge, table))?.edge;
}

/** A road towards a site, if the hand could still pay for the settlement afterwards. */
export function roadToSettle(table: Table): string | undefined {
  const both = sumOf([priceOf("road", table), priceOf("settlement", table)]);
  return covers(handOf(table), both) ? roadSite(table) : undefined;
}

function isMine(hex: string, table: Table): boolean {
  return cornersOf(hex).some((corner) => myBuildings(table).includes(corner));
}

/** A rich hex with someone to rob, and none of the learner's buildings. */
export function robberSite(table: Table): string | undefined {
  const moves = legalOf("move_robber", table);
  const harmless = moves.filter(({ hex }) => !isMine(hex, table));
  const worth = ({ hex, victim }: (typeof moves)[number]) => (victim === undefined ? 0 : dotsAt(hex, table));
  return (best(harmless, worth) ?? moves[0])?.hex;
}

export function likeliestHex({ view }: Table): Hex | undefined {
  return best(view.board.hexes, dotsOf);
}

/** A hex with this number, and one of the learner's if there is one. */
export function hexNumbered(number: number, table: Table): string | undefined {
  const hexes = table.view.board.hexes.filter((hex) => hex.number === number);
  return best(hexes, ({ at }) => Number(isMine(at, table)))?.at;
}

/** The resources, from the one that the learner holds most of. */
function byPlenty(table: Table): string[] {
  const held = handOf(table);
  return resourcesOf(table).sort((a, b) => (held[b] ?? 0) - (held[a] ?? 0));
}

export interface Swap {
  give: string;
  count: number;
  get: string;
}

/** The most plentiful resource for the scarcest. */
export function bankTrade(table: Table): Swap | undefined {
  const order = byPlenty(table);
  const swaps = legalOf("trade_bank", table).flatMap((move) =>
    entriesOf(move.give).flatMap(([give, count]) => entriesOf(move.get).map(([get]) => ({ give, count, get }))),
  );
  return best(swaps, ({ give, get }) => order.indexOf(get) - order.indexOf(give));
}

/** An offer that may well be accepted: cards that the others have earned least of, for one that they have most of. */
export function playerTrade(table: Table): Swap | undefined {
  const harvests = table.log.flatMap(({ events }) => events).filter((event) => event.type === "produced");
  const theirs = sumOf(harvests.flatMap(({ gains }) => gains.filter((_, seat) => seat !== table.seat)));
  const get = best(resourcesOf(table), (good) => theirs[good] ?? 0);
  const held = entriesOf(handOf(table)).filter(([good]) => good !== get);
  const count = Math.min(GENEROUS, Math.max(...held.map(([, cards]) => cards)));
  const spare = held.filter(([, cards]) => cards >= count).map(([good]) => good);
  const give = best(spare, (good) => -(theirs[good] ?? 0));
  return give && get && may(table, "offer_trade") ? { give, count, get } : undefined;
}

/** What the latest roll paid the learner. */
export function myHarvest({ log, seat }: Table): Counts | undefined {
  const roll = log.findLast(({ events }) => events.some(({ type }) => type === "rolled"));
  const gains = roll?.events.find((event) => event.type === "produced")?.gains[seat ?? -1];
  return total(gains) > 0 ? gains : undefined;
}
