/**
 * Finds the variant's text for a step, an event or an ending. The casts are safe, because an entry is found by type.
 */
import type { ReactNode } from "react";
import type { Event, Step } from "../../protocol/generated";
import type { Outcome } from "../../protocol/types";
import { humanize } from "../../wording/shell";
import { words } from "../../wording/table";
import { TableContext } from "../model/context";
import { tableAtEvent } from "../model/formerBoard";
import { isUrgent, lookOf, movesBehind } from "../model/moves";
import type { Draft, Ending, Table } from "../model/types";
import { Everyone, Fields } from "./phrases";

type Entries<Subject, Result> = Record<string, ((subject: Subject, table: Table) => Result) | undefined>;

export function promptOf(step: Step, table: Table): ReactNode {
  const prompt = (table.variant.prompts as Entries<Step, ReactNode>)[step.type];
  if (prompt) return prompt(step, table);
  return words.waitingFor(<Everyone seats={table.view.waiting} />, humanize(step.type).toLowerCase());
}

/** The prompt for a move that the player has begun. There is none where the step asks for that move and no other. */
export function promptOfBegun(type: string, draft: Draft, table: Table): ReactNode {
  const { name, prompt, target } = lookOf(type, table.variant);
  // A form that opens by itself keeps the step's prompt, unless it has lit some tiles.
  if ((isUrgent(type, table) && !target) || movesBehind(type, table).length === table.legal.length) return undefined;
  return prompt?.(table, draft) ?? words.begun(name);
}

export function sentenceOf(event: Event, table: Table): ReactNode {
  const then = tableAtEvent(event, table);
  const sentence = sentenceAt(event, then);
  if (sentence === null || then === table) return sentence;
  // The log keeps its sentences, which must not each hold on to a copy of it.
  return <TableContext value={{ ...then, log: [] }}>{sentence}</TableContext>;
}

function sentenceAt(event: Event, table: Table): ReactNode {
  const sentence = (table.variant.sentences as Entries<Event, ReactNode>)[event.type];
  if (sentence) return sentence(event, table);
  return (
    <>
      {humanize(event.type)}: <Fields of={event} />
    </>
  );
}

export function endingOf({ reason }: Outcome, { variant }: Table): Ending {
  return variant.endings[reason] ?? { title: winnersOf, text: () => humanize(reason) };
}

/** The default title of the end screen. */
export function winnersOf({ winners }: Outcome, { seat }: Table): ReactNode {
  if (winners.length === 0) return words.nobodyWins;
  if (winners.length === 1 && winners[0] === seat) return words.youWin;
  return words.wins(<Everyone seats={winners} />, winners.length);
}
