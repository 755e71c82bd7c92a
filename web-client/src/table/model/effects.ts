/** Looks up what an event shows and sounds like, apart from its line in the log. */
import type { Event } from "../../protocol/generated";
import type { Effect, Table } from "./types";

export function effectOf(event: Event, table: Table): Effect {
  // The cast is safe, because an entry is found by the type of the event that it is given.
  const effect = table.variant.effects[event.type] as ((event: Event, table: Table) => Effect) | undefined;
  return effect?.(event, table) ?? {};
}

/** Returns the newest effect in the log that has the field `key`, with the number of its move. */
export function latestEffect(key: keyof Effect, table: Table): (Effect & { seq: number }) | undefined {
  const has = (event: Event) => effectOf(event, table)[key] !== undefined;
  const entry = table.log.findLast(({ events }) => events.some(has));
  const event = entry?.events.findLast(has);
  return entry && event && { ...effectOf(event, table), seq: entry.seq };
}
