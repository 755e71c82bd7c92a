import type { Headline, Table, Variant } from "../../table/model/types";
import { place, who } from "../../table/text/phrases";
import { gainIf } from "../classic/headlines";
import { words as classic } from "../classic/wording/news";
import { Claws, Grave, Head } from "./art";
import { words } from "./wording";
import { words as news } from "./wording/news";

function toll({ seat }: { seat: number }, table: Table): Headline | false {
  return seat === table.seat && { art: Claws, size: "big", tone: "loss", text: news.toll };
}

export const headlines: Variant["headlines"] = {
  zombies_attacked: ({ damage }, { seat }) => {
    const mine = damage[seat ?? -1];
    if (mine) return { art: Head, size: "big", tone: "loss", text: news.attackedYou(mine) };
    return { art: Head, size: damage.some(Boolean) ? "big" : "small" };
  },
  zombies_spread: ({ hex, onto }) => ({ art: Head, size: "big", text: words.log.spread(place(hex), onto.length) }),
  zombies_killed: ({ seat }, table) => ({ art: Grave, size: "small", tone: gainIf(seat === table.seat) }),
  damage_card_paid: toll,
  road_lost: toll,
  building_lost: toll,
  city_reduced: toll,
  wiped_out: ({ seat }, table) =>
    seat === table.seat
      ? { art: Grave, size: "huge", tone: "loss", text: classic.youAreOut }
      : { art: Grave, size: "huge", text: words.log.wipedOut(who(seat)) },
};
