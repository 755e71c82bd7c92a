/** The keys in `localStorage`, after their prefix. `alone` holds the codes of the rooms that need no name. */
type Key = "token" | "pass" | "name" | "alone" | "plan" | "language" | `${string}.${string}`;

// If the browser refuses storage, values are kept here for as long as the page stays open.
const fallback = new Map<Key, string | undefined>();

export function readStored(key: Key): string | undefined {
  try {
    return localStorage.getItem(`hexhold.${key}`) ?? fallback.get(key);
  } catch {
    return fallback.get(key);
  }
}

/** Reads a stored JSON object. The result is empty if the value is missing or damaged. */
export function readStoredJson(key: Key): Record<string, unknown> {
  try {
    return { ...JSON.parse(readStored(key) ?? "{}") };
  } catch {
    return {};
  }
}

/** Returns whether the value will outlast the page. */
export function writeStored(key: Key, value: string | undefined): boolean {
  try {
    if (value === undefined) localStorage.removeItem(`hexhold.${key}`);
    else localStorage.setItem(`hexhold.${key}`, value);
    return true;
  } catch {
    fallback.set(key, value);
    return false;
  }
}

/** Calls `handle` whenever another tab changes a value. */
export function onStoredElsewhere(key: Key, handle: () => void) {
  window.addEventListener("storage", (event) => event.key === `hexhold.${key}` && handle());
}
