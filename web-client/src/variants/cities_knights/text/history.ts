/** Finds what led to an event, for the sentences that depend on it. */
import type { Event } from "../../../protocol/generated";
import type { Table } from "../../../table/model/types";

type EventOf<Type> = Extract<Event, { type: Type }>;

export function firstOf<Type extends Event["type"]>(type: Type, events: readonly Event[]): EventOf<Type> | undefined {
  return events.find((event): event is EventOf<Type> => event.type === type);
}

/** All events of the move that has this one. */
export function moveOf(event: Event, { log }: Table): readonly Event[] {
  return log.findLast(({ events }) => events.includes(event))?.events ?? [event];
}

/** The card that was last played up to this event, unless the dice have been rolled since. */
export function cardBehind(event: Event, { log }: Table): string | undefined {
  const events = log.flatMap((entry) => entry.events);
  const cause = events
    .slice(0, events.indexOf(event) + 1)
    .findLast(({ type }) => type === "card_played" || type === "rolled");
  return cause?.type === "card_played" ? cause.card : undefined;
}
