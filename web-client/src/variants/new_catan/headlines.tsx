import type { Variant } from "../../table/model/types";
import { gainIf, lossIf } from "../classic/headlines";
import { Infiltrator } from "./art";
import { benefits } from "./benefits";
import { colonyOf } from "./colony";

export const headlines: Variant["headlines"] = {
  benefit_gained: ({ seat, benefit }, table) => ({
    art: benefits[benefit].folk.art,
    size: "big",
    tone: gainIf(seat === table.seat),
  }),
  infiltrator_moved: ({ benefit }, table) => {
    const owner = colonyOf(table).benefits.find((token) => token.benefit === benefit)?.owner;
    return { art: Infiltrator, size: "small", tone: lossIf(owner === table.seat) };
  },
  pirate_banished: ({ seat }, table) => ({
    art: benefits.anti_pirate.art,
    size: "small",
    tone: gainIf(seat === table.seat),
  }),
  special_points_bought: ({ seat }, table) => ({
    art: benefits.points_for_sale.art,
    size: "big",
    tone: gainIf(seat === table.seat),
  }),
  persuasion_tried: ({ seat, opponent, swapped }, table) => {
    const { art } = benefits.persuasion;
    if (opponent === table.seat) return { art, size: "small", tone: lossIf(swapped) };
    return seat === table.seat && { art, size: "small", tone: gainIf(swapped) };
  },
};
