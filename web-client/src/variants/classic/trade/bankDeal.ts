/** Finds the bank's trades that a player means by the cards that they have picked. */
import { covers, entriesOf, oneByOne, sumOf, total } from "../../../protocol/counts";
import type { TradeBankMove } from "../../../protocol/generated";
import type { Counts } from "../../../protocol/types";

export interface Terms {
  give: Counts;
  get: Counts;
}

/** Trades with the bank that are made together, and their sum. */
export interface Deal extends Terms {
  trades: TradeBankMove[];
}

/** Returns the good that a bundle has most of. Some games ask for a mix of goods in a bank trade. */
export function mostOf(cards: Counts): string {
  return entriesOf(cards).sort(([, a], [, b]) => b - a)[0]?.[0] ?? "";
}

/** Returns one deal for each way in which the hand can pay for the wanted cards. */
function dealsFor(get: Counts, trades: readonly TradeBankMove[], hand: Counts): Deal[] {
  let deals: Deal[] = [{ give: {}, get, trades: [] }];
  for (const { name } of oneByOne(get)) {
    const longer = deals.flatMap((deal) =>
      trades
        .filter((trade) => name in trade.get)
        .map((trade) => ({ give: sumOf([deal.give, trade.give]), get, trades: [...deal.trades, trade] })),
    );
    const affordable = longer.filter(({ give }) => covers(hand, give));
    deals = [...new Map(affordable.map((deal) => [entriesOf(deal.give).sort().join(), deal])).values()];
  }
  return deals;
}

/**
 * Returns the deal that gets exactly the wanted cards, and pays with the picked ones and as many more as the rates ask.
 * Of several it prefers the one that keeps to the picked kinds, then the cheapest, then the one that spares scarce cards.
 */
export function bankDeal({ give, get }: Terms, legal: readonly TradeBankMove[], hand: Counts): Deal | undefined {
  const usable = legal.filter(
    (trade) => mostOf(trade.give) in give && entriesOf(trade.give).every(([good]) => !(good in get)),
  );
  const sumOver = (deal: Deal, weight: (good: string) => number) =>
    entriesOf(deal.give).reduce((sum, [good, count]) => sum + count * weight(good), 0);
  const unpicked = (deal: Deal) => sumOver(deal, (good) => (good in give ? 0 : 1));
  const plenty = (deal: Deal) => sumOver(deal, (good) => hand[good] ?? 0);
  return dealsFor(get, usable, hand)
    .filter((deal) => deal.trades.length > 0 && covers(deal.give, give))
    .sort((a, b) => unpicked(a) - unpicked(b) || total(a.give) - total(b.give) || plenty(b) - plenty(a))[0];
}
