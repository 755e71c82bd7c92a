/** Simple strategies that are good enough to finish a game quickly. */
import { hexesAt } from "../../../web-client/src/board/geometry";
import { entriesOf, oneByOne, plus, sumOf } from "../../../web-client/src/protocol/counts";
import type { Move, View } from "../../../web-client/src/protocol/generated";
import type { Counts } from "../../../web-client/src/protocol/types";
import type { Player } from "./player";
import { until } from "./until";

export type Strategy = (player: Player) => Move;

function listed<Type extends Move["type"]>({ wire }: Player, type: Type) {
  return wire.legal.filter((move) => move.type === type && !("open" in move)) as Extract<Move, { type: Type }>[];
}

/** Rates a place by how likely its numbers are, with a bonus for grain and ore. */
function worth(place: string, view: View): number {
  return view.board.hexes
    .filter(({ at }) => hexesAt(place).includes(at))
    .map(({ number, terrain }) => (number ? 6 - Math.abs(7 - number) + Number(/fields|mountains/.test(terrain)) : 0))
    .reduce((sum, value) => sum + value, 0);
}

function discard(player: Player): Move | undefined {
  const form = player.wire.legal.find((move) => move.type === "discard");
  if (!form || !("count" in form)) return undefined;
  let cards: Counts = {};
  for (let count = 0; count < form.count; count++) {
    const spare = (good: string) => (player.hand[good] ?? 0) - (cards[good] ?? 0);
    const [most = ""] = Object.keys(player.view.players[0]?.rates ?? {}).sort((a, b) => spare(b) - spare(a));
    cards = plus(cards, most, 1);
  }
  return { type: "discard", cards };
}

/** Takes what the bank has most of. */
function pickGold({ wire, view }: Player): Move | undefined {
  const form = wire.legal.find((move) => move.type === "pick_gold");
  if (!form || !("count" in form)) return undefined;
  const stock = Object.fromEntries(entriesOf(view.bank).sort(([, a], [, b]) => b - a));
  const picked = oneByOne(stock).slice(0, form.count);
  return { type: "pick_gold", cards: sumOf(picked.map(({ name }) => ({ [name]: 1 }))) };
}

/** A bank trade that brings a city nearer, or a development card once there is nothing to upgrade. */
function usefulTrade(player: Player): Move | undefined {
  const me = player.view.players[player.wire.seat ?? 0];
  const goal = me?.settlements.length && me.supply.cities ? "city" : "card";
  const price: Counts = me?.prices.find(({ item }) => item === goal)?.ways[0] ?? {};
  const spare = (good: string) => (player.hand[good] ?? 0) - (price[good] ?? 0);
  return listed(player, "trade_bank").find(
    ({ give, get }) =>
      entriesOf(give).every(([good, count]) => spare(good) >= count) &&
      entriesOf(get).every(([good]) => spare(good) < 0),
  );
}

/** Does only what it must, so its hand grows. */
export const hoard: Strategy = (player) => {
  const setUp = player.may("end_turn") ? [] : listed(player, "build_settlement");
  const [richest] = setUp.sort((a, b) => worth(b.corner, player.view) - worth(a.corner, player.view));
  const move =
    discard(player) ??
    pickGold(player) ??
    richest ??
    listed(player, "roll")[0] ??
    listed(player, "end_turn")[0] ??
    listed(player, "move_robber").find(({ victim }) => victim !== undefined) ??
    (player.wire.legal.find((legal) => !("open" in legal)) as Move | undefined);
  if (!move) throw new Error(`${player.name} has no move.`);
  return move;
};

const WISHES = [
  "build_city",
  "build_settlement",
  "play_knight",
  "play_road_building",
  "play_year_of_plenty",
  "play_monopoly",
  "buy_card",
  "build_road",
] as const;

/** Builds whatever it can, and plays every card. */
export const build: Strategy = (player) => {
  if (!player.may("end_turn")) return hoard(player);
  return WISHES.flatMap((type): Move[] => listed(player, type))[0] ?? usefulTrade(player) ?? hoard(player);
};

/** Waits until every player has received the same moves and one of them is due, or the game is over. */
export async function nextDue(players: readonly Player[]): Promise<Player | undefined> {
  const settled = () =>
    players.every(({ wire }) => wire.view && wire.seq === players[0]?.wire.seq) &&
    players.some((player) => player.due || player.view.outcome);
  let due: Player | undefined;
  await until(() => {
    if (!settled()) return false;
    due = players.find((player) => player.due);
    return true;
  }, "a person is due, or the game is over");
  return due;
}

/**
 * Plays until `stop` holds for the player who is due, and returns that player. At the game's end it returns nothing.
 */
export async function playOn(
  players: readonly Player[],
  strategy: Strategy,
  stop: (due: Player) => boolean = () => false,
): Promise<Player | undefined> {
  for (let due = await nextDue(players); due; due = await nextDue(players)) {
    if (stop(due)) return due;
    await due.play(strategy(due));
  }
  return undefined;
}

/** Like `playOn`, for a test that needs the game to be still running. */
export async function playUntil(players: readonly Player[], strategy: Strategy, stop: (due: Player) => boolean) {
  const due = await playOn(players, strategy, stop);
  if (!due) throw new Error("The game ended too soon.");
  return due;
}
