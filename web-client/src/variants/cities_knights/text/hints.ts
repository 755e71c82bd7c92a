/** Hints for someone who knows only the classic game. If two apply, the earlier one is shown. */
import { may } from "../../../table/model/moves";
import type { Table, Variant } from "../../../table/model/types";
import { goods } from "../looks";
import { holdingsOf, realmOf } from "../realm";
import { words } from "./wording";

const isBuilding = (table: Table) => may(table, "end_turn");
const knightsOf = (table: Table) => holdingsOf(table.seat, table)?.knights ?? [];
const haveLanded = (table: Table) => realmOf(table).barbarians.have_landed;

function rolledSeven({ view: { turn } }: Table): boolean {
  return turn.dice !== undefined && turn.dice.first + turn.dice.second === 7;
}

function holdsCommodity({ hand }: Table): boolean {
  return Object.entries(hand?.resources ?? {}).some(([good, count]) => good in goods && count > 0);
}

function isNearMetropolis(table: Table): boolean {
  const open = realmOf(table).decks.flatMap(({ track, metropolis }) => (metropolis ? [] : [track]));
  const levels = holdingsOf(table.seat, table)?.tracks ?? [];
  return levels.some(({ track, has_ability }) => has_ability && open.includes(track));
}

export const hints: Variant["hints"] = {
  firstCity: (table) => table.view.step?.type === "place_city" && may(table, "build_city") && words.hints.firstCity,
  eventDie: (table) => may(table, "roll") && words.hints.eventDie,
  sleepingRobber: (table) =>
    isBuilding(table) && rolledSeven(table) && !haveLanded(table) && words.hints.sleepingRobber,
  needKnight: (table) => isBuilding(table) && knightsOf(table).length === 0 && words.hints.needKnight,
  activate: (table) => may(table, "activate_knight") && words.hints.activate,
  improve: (table) => may(table, "improve") && words.hints.improve,
  afterAttack: (table) => haveLanded(table) && may(table, "activate_knight") && words.hints.afterAttack,
  progressCard: (table) => isBuilding(table) && may(table, "play_") && words.hints.progressCard,
  knightActs: (table) => may(table, "move_knight", "chase") && words.hints.knightActs,
  commodities: (table) => holdsCommodity(table) && words.hints.commodities,
  metropolis: (table) => isBuilding(table) && isNearMetropolis(table) && words.hints.metropolis,
  wall: (table) => may(table, "build_wall") && words.hints.wall,
  // It speaks of development cards.
  card: undefined,
};
