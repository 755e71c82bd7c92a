/**
 * What is still to be done in a room that this browser has opened. It is stored, so that it is done after a reload too.
 */
import { readStored, readStoredJson, writeStored } from "../../browser/storage";
import type { ClientMessage } from "../../protocol/generated";
import type { GamePlan } from "../../protocol/plans";
import type { Room } from "../../protocol/types";

const OWN_ROOMS_KEPT = 50;

export interface Plan extends Partial<Pick<GamePlan, "settings" | "level">> {
  /** The game starts at once, and its lobby is never shown. */
  start: boolean;
}

export function storePlan(code: string, plan: Plan) {
  writeStored("plan", JSON.stringify({ code, plan }));
  const others = ownRooms().filter((other) => other !== code);
  writeStored("alone", [code, ...others].slice(0, OWN_ROOMS_KEPT).join(" "));
}

export function planFor(code: string): Plan | undefined {
  const stored = readStoredJson("plan");
  return stored.code === code ? (stored.plan as Plan) : undefined;
}

export function dropPlan(code: string) {
  if (planFor(code)) writeStored("plan", undefined);
}

/** The rooms that this browser has opened. It needs no name to enter them. */
export function ownRooms(): string[] {
  return readStored("alone")?.split(" ") ?? [];
}

/** The requests that carry out a plan, from wherever the lobby has got to. */
export function requestsFor({ settings, level, start }: Plan, { seats }: Room): ClientMessage[] {
  const requests: ClientMessage[] = settings ? [{ type: "change_settings", ...settings }] : [];
  for (const { kind } of seats) if (level && kind === "empty") requests.push({ type: "add_bot", level });
  return start ? [...requests, { type: "start" }] : requests;
}
