/** The four peoples and their twenty benefits: names, pictures and help. */
import type { Art } from "../../art/Icon";
import type { Benefit } from "../../protocol/generated";
import type { Look } from "../../table/model/types";
import { goods } from "../classic/looks";
import { FOLK_ART } from "./folks";
import * as token from "./tokenArt";
import { words } from "./wording";

export interface Folk extends Look {
  color: string;
  shade: string;
}

const folk = (id: keyof typeof FOLK_ART): Folk => ({ ...FOLK_ART[id], name: words.folks[id] });

export const folks = {
  green: folk("green"),
  merchants: folk("merchants"),
  scientists: folk("scientists"),
  diplomats: folk("diplomats"),
};

export interface BenefitLook extends Look {
  folk: Folk;
  help: string;
}

function extra(good: keyof typeof goods): BenefitLook {
  return { ...words.extra(goods[good].name), art: token.captioned(goods[good].art, "+1"), folk: folks.green };
}

function trade(good: keyof typeof goods): BenefitLook {
  return { ...words.trade(goods[good].name), art: token.captioned(goods[good].art, "2:1"), folk: folks.merchants };
}

const offeredBy =
  (folk: Folk) =>
  (benefit: keyof typeof words.benefits, art: Art): BenefitLook => ({ ...words.benefits[benefit], art, folk });
const science = offeredBy(folks.scientists);
const diplomacy = offeredBy(folks.diplomats);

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
  free_roads: science("free_roads", token.FreeRoads),
  free_development: science("free_development", token.FreeDevelopment),
  free_settlements: science("free_settlements", token.FreeSettlements),
  short_distance: science("short_distance", token.ShortDistance),
  anti_pirate: science("anti_pirate", token.AntiPirate),
  immunity: diplomacy("immunity", token.Immunity),
  helping_hand: diplomacy("helping_hand", token.HelpingHand),
  relief_fund: diplomacy("relief_fund", token.ReliefFund),
  points_for_sale: diplomacy("points_for_sale", token.PointsForSale),
  persuasion: diplomacy("persuasion", token.Persuasion),
};
