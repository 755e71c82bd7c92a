/** The names, pictures and colours of the progress cards and their decks. */
import { RoadBuilding } from "../../../art/cards";
import type { Art } from "../../../art/Icon";
import type { CardLook, GoodLook } from "../../../table/model/types";
import { PoliticsBack, ScienceBack, TradeBack } from "./art/backs";
import * as politics from "./art/politics";
import * as science from "./art/science";
import * as trade from "./art/trade";
import { words } from "./wording";

/** A card seen from behind, as in "a science card". Its `color` is that of the deck's faces. */
export const backs = {
  science: { name: words.backs.science, art: ScienceBack, color: "#8fd694" },
  trade: { name: words.backs.trade, art: TradeBack, color: "#fbdc6e" },
  politics: { name: words.backs.politics, art: PoliticsBack, color: "#94c2f5" },
} satisfies Record<string, GoodLook>;

export type ProgressCard = keyof typeof words.cards;

/** Such a card is laid face up as it is drawn, and is never played. */
export const isPointCard = (card: string | undefined) => card === "printer" || card === "constitution";

function deck(track: keyof typeof backs, pictures: Partial<Record<ProgressCard, Art>>): Record<string, CardLook> {
  const lookOf = (card: string, art: Art) => ({
    ...words.cards[card as ProgressCard],
    art,
    color: backs[track].color,
    moves: isPointCard(card) ? [] : [`play_${card}`],
  });
  return Object.fromEntries(Object.entries(pictures).map(([card, art]) => [card, lookOf(card, art)]));
}

export const cards = {
  ...deck("science", {
    alchemist: science.Alchemist,
    crane: science.Crane,
    engineer: science.Engineer,
    inventor: science.Inventor,
    irrigation: science.Irrigation,
    medicine: science.Medicine,
    mining: science.Mining,
    printer: science.Printer,
    road_building: RoadBuilding,
    smith: science.Smith,
  }),
  ...deck("trade", {
    commercial_harbor: trade.CommercialHarbor,
    master_merchant: trade.MasterMerchant,
    merchant: trade.Merchant,
    merchant_fleet: trade.MerchantFleet,
    resource_monopoly: trade.ResourceMonopoly,
    trade_monopoly: trade.TradeMonopoly,
  }),
  ...deck("politics", {
    bishop: politics.Bishop,
    constitution: politics.Constitution,
    deserter: politics.Deserter,
    diplomat: politics.Diplomat,
    intrigue: politics.Intrigue,
    saboteur: politics.Saboteur,
    spy: politics.Spy,
    warlord: politics.Warlord,
    wedding: politics.Wedding,
  }),
} as Record<ProgressCard, CardLook>;
