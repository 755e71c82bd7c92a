/** New Catan's prompts, log sentences and hints. */
import type { Pirate } from "../../protocol/generated";
import { may } from "../../table/model/moves";
import type { Table, Variant } from "../../table/model/types";
import { Good, Named, place, promptFor, who } from "../../table/text/phrases";
import { hints as classicHints } from "../classic/hints";
import { words as classic } from "../classic/wording";
import { Infiltrator } from "./art";
import { BenefitName } from "./Benefit";
import { folks } from "./benefits";
import { colonyOf } from "./colony";
import { words } from "./wording";

const { log } = words;
const good = (name: string) => <Good good={name} />;

export function pirateName(pirate: Pirate, { variant }: Table) {
  return <Named look={pirate === "robber" ? variant.robber : { name: words.infiltrator, art: Infiltrator }} />;
}

export const prompts: Variant["prompts"] = {
  moving_pirate: ({ seat }, table) => promptFor(seat, table, words.prompts.pirate),
  offering_relief: ({ seat }, table) => promptFor(seat, table, words.prompts.relief),
};

export const sentences: Variant["sentences"] = {
  benefit_gained: ({ seat, benefit }) => log.gained(who(seat), <BenefitName benefit={benefit} />),
  benefit_used: ({ seat, benefit }) => log.used(who(seat), <BenefitName benefit={benefit} />),
  green_folk_gave: ({ seat, resource }) => log.gotMore(who(seat), good(resource), <Named look={folks.green} />),
  infiltrator_moved: ({ seat, benefit }, table) =>
    classic.log.moved(who(seat), pirateName("infiltrator", table), <BenefitName benefit={benefit} />),
  pirate_left: ({ pirate }, table) => log.left(pirateName(pirate, table)),
  pirate_banished: ({ seat, pirate }, table) => log.banished(who(seat), pirateName(pirate, table)),
  free_settlement_built: ({ seat, corner }) => log.pitched(who(seat), place(corner)),
  free_settlement_converted: ({ seat, corner }) => log.converted(who(seat), place(corner)),
  relief_taken: ({ seat, give, get }) =>
    log.relieved(who(seat), <BenefitName benefit="relief_fund" />, good(give), good(get)),
  special_points_bought: ({ seat, count }) => log.bought(who(seat), count, <Named look={folks.diplomats} />),
  persuasion_tried: ({ seat, opponent, give, get, swapped }) =>
    swapped
      ? log.persuaded(who(seat), who(opponent), good(give), good(get))
      : log.askedInVain(who(seat), who(opponent), good(get)),
};

export const hints: Variant["hints"] = {
  robber: undefined,
  outposts: (table) => classicHints.settle?.(table) && words.hints.outposts,
  twoPirates: (table) => may(table, "move_infiltrator") && words.hints.pirate,
  benefitWaits: (table) =>
    may(table, "end_turn") &&
    colonyOf(table).benefits.some(({ owner, status }) => owner === table.seat && status === "waiting") &&
    words.hints.waiting,
  threePlusOne: (table) => may(table, "trade_bank") && words.hints.trade,
};
