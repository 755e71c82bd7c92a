type Key = "token" | "name" | "room";

// A browser that refuses storage still gets a game, for as long as the page stays open.
const fallback = new Map<Key, string | undefined>();

export function recall(key: Key): string | undefined {
  try {
    return localStorage.getItem(`hexhold.${key}`) ?? fallback.get(key);
  } catch {
    return fallback.get(key);
  }
}

export function remember(key: Key, value: string | undefined) {
  try {
    if (value === undefined) localStorage.removeItem(`hexhold.${key}`);
    else localStorage.setItem(`hexhold.${key}`, value);
  } catch {
    fallback.set(key, value);
  }
}
