import { setTimeout as pause } from "node:timers/promises";

/** How long a test waits for anything before it fails. */
export const WAIT_LIMIT_MS = 45_000;

/** Waits for a condition that is cheap to check. `expect.poll` would often take longer than the move that it awaits. */
export async function until(condition: () => boolean, message: string) {
  const deadline = Date.now() + WAIT_LIMIT_MS;
  while (!condition()) {
    if (Date.now() > deadline) throw new Error(`Timed out waiting until ${message}.`);
    await pause(2);
  }
}
