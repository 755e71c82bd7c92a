/** What the table asks for while a card takes effect. */
import { preferences } from "../../../preferences/preferences";
import { may } from "../../../table/model/moves";
import { isMyMove } from "../../../table/model/queries";
import type { Table, Variant } from "../../../table/model/types";
import { Everyone, promptFor, who } from "../../../table/text/phrases";
import type { Part } from "../../../wording/say";
import { prompts as classic } from "../../classic/logText";
import { holdsScience } from "./moves";
import { words } from "./wording";

const { prompts: asks } = words;

/** For a step that several players answer at once. */
function promptForAll(table: Table, mine: Part, theirs: (who: Part, players: number) => Part) {
  const { waiting } = table.view;
  return isMyMove(table) ? mine : theirs(<Everyone seats={waiting} />, waiting.length);
}

/** A discard follows a roll of 7 or a Saboteur, so the later of the two is its cause. */
function isSabotaged({ log }: Table): boolean {
  const causes = log.flatMap(({ events }) => events).filter(({ type }) => type === "rolled" || type === "card_played");
  return causes.at(-1)?.type === "card_played";
}

export const prompts: Variant["prompts"] = {
  act(step, table) {
    if (may(table, "discard_progress") && !may(table, "roll")) return asks.oneTooMany;
    const waits = preferences().autoRoll && may(table, "roll") && holdsScience(table);
    return waits ? asks.rollByHand : classic.act?.(step, table);
  },
  drawing_progress: ({ seat }, table) => promptFor(seat, table, asks.draw),
  discarding_progress: (_, table) => promptForAll(table, asks.discard, asks.mustDiscard),
  discarding: (step, table) =>
    isMyMove(table) && isSabotaged(table) ? asks.sabotaged : classic.discarding?.(step, table),
  taking_cards: ({ seat, victim }, table) => promptFor(seat, table, asks.take(who(victim))),
  giving_cards: ({ to }, table) => promptForAll(table, asks.give(who(to)), asks.mustGive),
  answering_harbor: ({ seat, from }, table) => promptFor(seat, table, asks.harbor(who(from))),
  spying: ({ seat, victim }, table) => promptFor(seat, table, asks.spy(who(victim))),
  deserting: ({ seat }, table) => promptFor(seat, table, asks.desert),
  placing_knight: ({ seat }, table) => promptFor(seat, table, asks.placeKnight),
};
