/** `alone` is the last game started for one. A dotted key belongs to the game or the part that it names. */
type Key = "token" | "pass" | "name" | "alone" | "language" | `${string}.${string}`;

// A browser that refuses storage still gets a game, for as long as the page stays open.
const fallback = new Map<Key, string | undefined>();

export function readStored(key: Key): string | undefined {
  try {
    return localStorage.getItem(`hexhold.${key}`) ?? fallback.get(key);
  } catch {
    return fallback.get(key);
  }
}

/** What was stored as a JSON object; empty where it is missing or damaged. */
export function readStoredJson(key: Key): Record<string, unknown> {
  try {
    return { ...JSON.parse(readStored(key) ?? "{}") };
  } catch {
    return {};
  }
}

export function writeStored(key: Key, value: string | undefined) {
  try {
    if (value === undefined) localStorage.removeItem(`hexhold.${key}`);
    else localStorage.setItem(`hexhold.${key}`, value);
  } catch {
    fallback.set(key, value);
  }
}
