/** The hints for beginners, and when each applies. If two apply, the earlier one is shown. */

import { may } from "../../table/model/moves";
import type { Table, Variant } from "../../table/model/types";
import { words } from "./wording";

function settling(table: Table, second: boolean): boolean {
  const { step } = table.view;
  return step?.type === "place_settlement" && step.second === second && may(table, "build_settlement");
}

export const hints: Variant["hints"] = {
  settle: (table) => settling(table, false) && words.hints.settle,
  settleAgain: (table) => settling(table, true) && words.hints.settleAgain,
  road: (table) => table.view.step?.type === "place_road" && may(table, "build_road") && words.hints.road,
  roll: (table) => may(table, "roll") && words.hints.roll,
  robber: (table) => may(table, "move_robber") && words.hints.robber,
  build: (table) => may(table, "end_turn") && may(table, "build_") && words.hints.build,
  trade: (table) => may(table, "end_turn") && may(table, "offer_trade") && words.hints.trade,
  offer: (table) => may(table, "accept_trade") && words.hints.offer,
  card: (table) => may(table, "play_") && words.hints.card,
  tooMany: ({ me }) =>
    me?.discard_limit !== undefined && me.resource_cards > me.discard_limit && words.hints.tooMany(me.discard_limit),
};
