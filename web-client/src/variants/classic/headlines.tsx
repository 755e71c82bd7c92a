/** Classic's news, with that of its options. */
import { Hourglass, Monopoly } from "../../art/cards";
import { ResourceCards } from "../../art/goods";
import type { AwardMovedEvent, Event } from "../../protocol/generated";
import { awardLook } from "../../table/model/looks";
import type { Headline, Table, Variant } from "../../table/model/types";
import { Good, place, who } from "../../table/text/phrases";
import { Nugget, Volcano } from "./specialRules";
import { words } from "./wording/news";

export const lossIf = (hurt: boolean): Headline["tone"] => (hurt ? "loss" : undefined);
export const gainIf = (helped: boolean): Headline["tone"] => (helped ? "gain" : undefined);

function costsMeAPiece(events: readonly Event[], { seat }: Table): boolean {
  return events.some(
    (event) =>
      (event.type === "road_lost" || event.type === "building_lost" || event.type === "city_reduced") &&
      event.seat === seat,
  );
}

function awardMoved({ award, from, to }: AwardMovedEvent, table: Table): Headline {
  const { name, art } = awardLook(award, table);
  if (to === table.seat) {
    const text = from === undefined ? words.youEarned(name) : words.youTook(name, who(from));
    return { art, size: "big", tone: "gain", text };
  }
  if (from !== table.seat) return { art, size: "big" };
  const text = to === undefined ? words.youLostAward(name) : words.tookYours(who(to), name);
  return { art, size: "big", tone: "loss", text };
}

export const headlines: Variant["headlines"] = {
  // A theft between two others happens every few turns, and is left to the log.
  stole: ({ seat, victim, resource }, table) => {
    const { art } = table.variant.robber;
    if (victim === table.seat) return { art, size: "small", tone: "loss", text: words.robbedYou(who(seat)) };
    if (seat !== table.seat || !resource) return undefined;
    return { art, size: "small", tone: "gain", text: words.youStole(<Good good={resource} />, who(victim)) };
  },
  discarded: ({ seat }, table) =>
    seat === table.seat && { art: ResourceCards, size: "small", tone: "loss", text: words.discarded },
  monopolised: ({ seat, resource, taken }, table) => {
    const count = taken.reduce((sum, cards) => sum + cards, 0);
    const good = <Good good={resource} />;
    const told =
      seat === table.seat
        ? { tone: gainIf(count > 0), text: words.yourMonopoly(count, good) }
        : { tone: lossIf(!!taken[table.seat ?? -1]), text: words.monopoly(who(seat), count, good) };
    return { art: Monopoly, size: "big", ...told };
  },
  award_moved: awardMoved,
  volcano_stirred: ({ hex, erupted }, table, events) =>
    erupted && {
      art: Volcano,
      size: "huge",
      tone: lossIf(costsMeAPiece(events, table)),
      text: words.erupted(place(hex)),
    },
  gold_sought: ({ seat, found }, table) => {
    const mine = seat === table.seat;
    return (
      found && { art: Nugget, size: "big", tone: gainIf(mine), text: mine ? words.yourGold : words.gold(who(seat)) }
    );
  },
  wiped_out: ({ seat }, table) => ({
    art: Hourglass,
    size: "huge",
    ...(seat === table.seat && { tone: "loss", text: words.youAreOut }),
  }),
  resigned: () => ({ art: Hourglass, size: "huge" }),
};
