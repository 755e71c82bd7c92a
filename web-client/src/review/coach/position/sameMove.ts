import type { Move } from "../../../protocol/generated";

/** A form writes its fields in any order, and may list a kind of card that it counts none of. */
function inOneForm(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  const entries = Object.entries(value).filter(([, field]) => "type" in value || field !== 0);
  return Object.fromEntries(entries.sort(([one], [other]) => one.localeCompare(other)));
}

export function isSameMove(one: Move, other: Move): boolean {
  return JSON.stringify(one, inOneForm) === JSON.stringify(other, inOneForm);
}
