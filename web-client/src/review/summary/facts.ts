/** Picks the figures that a table will talk about from a finished game's statistics and analysis. */
import { total } from "../../protocol/counts";
import type { Analysis, Statistics, Swing } from "../../protocol/generated";
import { sumOf, totalsOf, WAYS_TO_ROLL } from "../analysis/totals";

/** With fewer rolls, most numbers have not come up yet. */
const FEWEST_ROLLS = 12;
const SUMS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

/** The first item with the highest score. */
function best<Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined {
  return [...items].sort((a, b) => score(b) - score(a))[0];
}

export interface SeatsLuck {
  seat: number;
  /** How many cards more, or fewer, than its buildings yield on average. */
  cards: number;
}

/** Cards that were rolled and then blocked count as luck with the dice. */
export function luckOf(statistics: Statistics): { lucky?: SeatsLuck; unlucky?: SeatsLuck } {
  const harvests = totalsOf(statistics).harvests.at(-1) ?? [];
  const furthest = (sign: 1 | -1) => {
    const seats = harvests.map(({ produced, blocked, expected }, seat) => ({
      seat,
      cards: Math.round(sign * (produced + blocked - expected)),
    }));
    return best(
      seats.filter(({ cards }) => cards > 0),
      ({ cards }) => cards,
    );
  };
  return { lucky: furthest(1), unlucky: furthest(-1) };
}

/** The numbers that were furthest over and under their odds. One that never came is the coldest of all. */
export function numbersOf({ rolls }: Pick<Statistics, "rolls">) {
  if (rolls.length < FEWEST_ROLLS) return undefined;
  const numbers = SUMS.map((sum) => {
    const count = rolls.filter((roll) => sumOf(roll) === sum).length;
    const expected = (rolls.length * (6 - Math.abs(sum - 7))) / WAYS_TO_ROLL;
    return { sum, count, surprise: (count - expected) / Math.sqrt(expected) };
  });
  const hot = best(numbers, ({ surprise }) => surprise);
  // A 7 that came as often as the hot number may be far under its odds, but would not sound like it.
  const seldom = numbers.filter(({ count, surprise }) => surprise < 0 && 2 * count <= (hot?.count ?? 0));
  const absent = seldom.filter(({ count }) => count === 0);
  const cold = best(absent.length > 0 ? absent : seldom, ({ surprise }) => -surprise);
  return hot && cold && { hot, cold };
}

/** The thief and victim between whom the most cards moved, and how many were stolen in `all`. */
export function feudOf({ transfers }: Pick<Statistics, "transfers">) {
  const thefts = transfers.filter(({ channel }) => channel === "theft");
  const thieves = new Map(thefts.filter(({ gained }) => total(gained) > 0).map(({ move, seat }) => [move, seat]));
  const pairs = new Map<string, { thief: number; victim: number; cards: number }>();
  for (const { move, seat: victim, lost } of thefts) {
    const thief = thieves.get(move);
    if (thief === undefined || total(lost) === 0) continue;
    const key = `${thief} ${victim}`;
    pairs.set(key, { thief, victim, cards: (pairs.get(key)?.cards ?? 0) + total(lost) });
  }
  const worst = best([...pairs.values()], ({ cards }) => cards);
  return worst && { ...worst, all: [...pairs.values()].reduce((sum, { cards }) => sum + cards, 0) };
}

/**
 * The biggest swing that makes a story. The last move only ends the game, and the end of a turn mostly moves the
 * estimate because another seat rolls next, so those count only if there is no other.
 */
export function turningPointOf({ swings, chances }: Pick<Analysis, "swings" | "chances">): Swing | undefined {
  const telling = swings.filter(({ move, played }) => move < chances.length - 1 && played.type !== "end_turn");
  return best(telling.length > 0 ? telling : swings, ({ change }) => Math.abs(change));
}
