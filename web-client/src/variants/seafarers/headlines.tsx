import type { Variant } from "../../table/model/types";
import { who } from "../../table/text/phrases";
import { headlines as classic, gainIf } from "../classic/headlines";
import { Pennant, PirateShip } from "./art/ships";
import { discovery } from "./logText";
import { artOfTerrain } from "./panels";
import { words } from "./wording";

const { news } = words;

export const headlines: Variant["headlines"] = {
  stole: (event, table, events) => {
    const headline = classic.stole?.(event, table, events);
    if (!headline || events.every(({ type }) => type !== "pirate_moved")) return headline;
    return {
      ...headline,
      art: PirateShip,
      ...(event.victim === table.seat && { text: news.boarded(who(event.seat)) }),
    };
  },
  fog_lifted: (event, table) => {
    const mine = event.seat === table.seat;
    // Open water that another player has found is left to the log.
    if (!mine && event.terrain === "sea") return undefined;
    return {
      art: artOfTerrain(event.terrain, table),
      size: event.terrain === "gold" ? "big" : "small",
      tone: gainIf(mine && event.number !== undefined),
      text: mine ? news.youFound(discovery(event, table)) : undefined,
    };
  },
  island_settled: ({ seat, points }, table) => ({
    art: Pennant,
    size: "big",
    ...(seat === table.seat && { tone: "gain", text: news.yourIsland(points) }),
  }),
};
