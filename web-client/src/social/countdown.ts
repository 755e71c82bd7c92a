import type { SessionState } from "../net/session/state";

export interface Countdown {
  seconds: number;
  /** How much of a whole turn is left, from 0 to 1. */
  share: number;
  mine: boolean;
}

/** Returns the player's own time while the game waits for them, and otherwise the shortest time of any seat. */
export function countdown(clock: SessionState["clock"], seat: number | null, now: number): Countdown | undefined {
  const [shortest] = [...(clock?.left ?? [])].sort((a, b) => a.ms - b.ms);
  const shown = clock?.left.find((left) => left.seat === seat) ?? shortest;
  if (!clock || !shown) return undefined;
  const ms = Math.max(0, shown.ms - (clock.running ? Math.max(0, now - clock.at) : 0));
  return { seconds: Math.ceil(ms / 1000), share: Math.min(1, ms / clock.turn_ms), mine: shown.seat === seat };
}

export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}
