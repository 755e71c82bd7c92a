/** The four peoples and their twenty benefits: names, pictures and help. */
import type { Benefit } from "../../protocol/generated";
import { capitalize } from "../../wording/shell";
import { goods } from "../classic/looks";
import type { Look } from "../variant";
import { Diplomat, GreenFolk, Merchant, Scientist } from "./art";
import * as token from "./tokenArt";

export interface Folk extends Look {
  color: string;
  shade: string;
}

export const folks = {
  green: { name: "Green Folk", art: GreenFolk, color: "#4cc25a", shade: "#257a37" },
  merchants: { name: "Merchants", art: Merchant, color: "#ff9d2e", shade: "#b85f0a" },
  scientists: { name: "Scientists", art: Scientist, color: "#f0544c", shade: "#a1262a" },
  diplomats: { name: "Diplomats", art: Diplomat, color: "#3f9bf5", shade: "#1c59ad" },
} satisfies Record<string, Folk>;

export interface BenefitLook extends Look {
  folk: Folk;
  help: string;
}

function extra(good: keyof typeof goods): BenefitLook {
  return {
    name: `${capitalize(good)} +1`,
    art: token.captioned(goods[good].art, "+1"),
    folk: folks.green,
    help: `Whenever a roll gives you ${good}, you get one more.`,
  };
}

function trade(good: keyof typeof goods): BenefitLook {
  return {
    name: `${capitalize(good)} 2:1`,
    art: token.captioned(goods[good].art, "2:1"),
    folk: folks.merchants,
    help: `Trade two ${good} with the bank for any other card.`,
  };
}

export const benefits: Record<Benefit, BenefitLook> = {
  extra_lumber: extra("lumber"),
  extra_brick: extra("brick"),
  extra_wool: extra("wool"),
  extra_grain: extra("grain"),
  extra_ore: extra("ore"),
  trade_lumber: trade("lumber"),
  trade_brick: trade("brick"),
  trade_wool: trade("wool"),
  trade_grain: trade("grain"),
  trade_ore: trade("ore"),
  free_roads: {
    name: "Free Roads",
    art: token.FreeRoads,
    folk: folks.scientists,
    help: "While you have an odd number of roads, the next costs just one brick.",
  },
  free_development: {
    name: "Free Development",
    art: token.FreeDevelopment,
    folk: folks.scientists,
    help: "While you have an odd number of development cards, played or not, the next costs just one ore.",
  },
  free_settlements: {
    name: "Free Settlements",
    art: token.FreeSettlements,
    folk: folks.scientists,
    help: "Pitch a free settlement for one grain. It produces, but brings no point, benefit or city until you pay a settlement’s price for it.",
  },
  short_distance: {
    name: "Short Distance",
    art: token.ShortDistance,
    folk: folks.scientists,
    help: "Once a turn, pay one extra card to settle right next to a building, but not at a hex or outpost that has three. Two of your cities may never be neighbours.",
  },
  anti_pirate: {
    name: "Anti-Pirate",
    art: token.AntiPirate,
    folk: folks.scientists,
    help: "Once a turn, banish the robber or the infiltrator for nothing, or pay one card to move either and steal as usual.",
  },
  immunity: {
    name: "Immunity",
    art: token.Immunity,
    folk: folks.diplomats,
    help: "You can hold four more cards safely on a 7, and the robber never steals from you. The infiltrator still does.",
  },
  helping_hand: {
    name: "A Helping Hand",
    art: token.HelpingHand,
    folk: folks.diplomats,
    help: "Once a turn, take a random card from a player who shows more points than you.",
  },
  relief_fund: {
    name: "Relief Fund",
    art: token.ReliefFund,
    folk: folks.diplomats,
    help: "When anyone’s roll, other than a 7, gives you nothing, you may swap one card with the bank.",
  },
  points_for_sale: {
    name: "Points for Sale",
    art: token.PointsForSale,
    folk: folks.diplomats,
    help: "Buy a point for 4 wool or, once in the game, two for 6. There are four in all, and you keep them.",
  },
  persuasion: {
    name: "Persuasion",
    art: token.Persuasion,
    folk: folks.diplomats,
    help: "Once a turn, make a player swap one card with you, with a second try if they lack it. Never the same player two turns running.",
  },
};
