/** Solitaire's prompts, log sentences, endings and hints. */
import { Icon } from "../../art/Icon";
import { Robber } from "../../art/pieces";
import { cardLook } from "../../table/model/looks";
import { may } from "../../table/model/moves";
import type { Table, Variant } from "../../table/model/types";
import { Good, Named, place, promptFor, Rolled, who } from "../../table/text/phrases";
import { winnersOf } from "../../table/text/sentences";
import { hints as classic } from "../classic/hints";
import { Volcano } from "../classic/specialRules";
import { RuinedHex } from "./art";
import { Result } from "./Result";
import { devastationOf, holdsCard, threatened } from "./raid";
import { words } from "./wording";

const { log, endings: ends } = words;

function beforeRoll(table: Table) {
  if (may(table, "play_")) return words.prompts.cardOrRoll;
  return table.view.turn.number > 1 ? words.prompts.roll : words.prompts.before_roll;
}

export const prompts: Variant["prompts"] = {
  act: ({ seat, moment }, table) =>
    promptFor(seat, table, moment === "before_roll" ? beforeRoll(table) : words.prompts.after_roll(holdsCard(table))),
  free_picks: ({ seat, left }, table) => promptFor(seat, table, words.prompts.doubles(left)),
  robber_alarm: ({ seat }, table) => promptFor(seat, table, words.prompts.alarm),
  forfeiting_card: ({ seat }, table) => promptFor(seat, table, words.prompts.forfeit),
  chasing_robber: ({ seat }, table) => promptFor(seat, table, words.prompts.chase),
};

export const sentences: Variant["sentences"] = {
  turn_began: ({ number }) => <b className="new-turn">{words.turn(number)}</b>,
  monopoly_rolled: ({ seat, resource, die }) =>
    log.monopoly(who(seat), <Rolled dice={die} />, <Good good={resource} />),
  robber_repelled: ({ seat }, table) => log.repelled(who(seat), <Named look={cardLook("knight", table)} />),
  card_forfeited: ({ seat, card }, table) => log.forfeited(who(seat), card && <Named look={cardLook(card, table)} />),
  robber_rolled: ({ dice, from, to }) =>
    (from === to ? log.stayed : log.went)(dice.first + dice.second, <Rolled dice={dice} />, place(to)),
  robber_departed: ({ hex, die, destroyed }) => {
    const left = place(hex);
    const thrown = <Rolled dice={die} />;
    return destroyed ? log.destroyed(left, thrown, <Icon art={RuinedHex} />) : log.spared(left, thrown);
  },
};

export const endings: Variant["endings"] = {
  points: { title: winnersOf, text: () => ends.saved, Body: Result },
  laid_waste: {
    title: () => ends.laidWaste,
    text: (_, table) => ends.laidWasteText(devastationOf(table).limit),
    art: RuinedHex,
    Body: Result,
  },
  wiped_out: { title: () => ends.wipedOut, text: () => ends.wipedOutText, art: Volcano, Body: Result },
  stalemate: { title: () => ends.stalemate, text: () => ends.stalemateText, art: Robber, Body: Result },
  resigned: { title: () => ends.resigned, text: () => ends.resignedText, art: Robber, Body: Result },
};

export const hints: Variant["hints"] = {
  settle: undefined,
  roll: undefined,
  robber: undefined,
  settleAlone: (table) => classic.settle?.(table) && words.hints.settle,
  rollAlone: (table) => may(table, "roll") && words.hints.roll,
  chaseRobber: (table) => may(table, "move_robber") && words.hints.chase,
  hexAtRisk: (table) => may(table, "end_turn") && threatened(table) && words.hints.threat,
  tradeAlone: (table) => may(table, "trade_bank") && words.hints.trade,
};
