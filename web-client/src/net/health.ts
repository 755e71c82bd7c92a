const ANSWER_WITHIN_MS = 8_000;

/** Asks over plain HTTP whether the server runs. It is `unknown` behind a proxy that does not pass the question on. */
export async function askHealth(): Promise<"up" | "down" | "unknown"> {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), ANSWER_WITHIN_MS);
  const response = await fetch("healthz", { cache: "no-store", signal: controller.signal }).catch(() => undefined);
  clearTimeout(timer);
  // A server whose disk is full is not well, but its games can still be looked at.
  if (response?.ok || response?.headers.has("Hexhold-Health")) return "up";
  return !response || response.status >= 500 ? "down" : "unknown";
}
