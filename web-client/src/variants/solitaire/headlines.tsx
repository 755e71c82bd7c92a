import { DevelopmentCard, Knight, Monopoly } from "../../art/cards";
import type { Variant } from "../../table/model/types";
import { gainIf, lossIf } from "../classic/headlines";
import { RuinedHex, SoundHex } from "./art";

export const headlines: Variant["headlines"] = {
  robber_departed: ({ destroyed }, { seat }) =>
    destroyed ? { art: RuinedHex, size: "huge", tone: lossIf(seat !== null) } : { art: SoundHex, size: "small" },
  robber_repelled: ({ seat }, table) => ({ art: Knight, size: "small", tone: gainIf(seat === table.seat) }),
  card_forfeited: ({ seat }, table) => ({ art: DevelopmentCard, size: "huge", tone: lossIf(seat === table.seat) }),
  monopoly_rolled: () => ({ art: Monopoly, size: "small" }),
};
