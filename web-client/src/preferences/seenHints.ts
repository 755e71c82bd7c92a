import { readStoredJson, writeStored } from "../browser/storage";

// Browsers hold their list under this key, so it cannot change.
const STORAGE_KEY = "feel.hints";

export function seenHints(): string[] {
  return Object.keys(readStoredJson(STORAGE_KEY));
}

export function markSeen(hint: string) {
  writeStored(STORAGE_KEY, JSON.stringify({ ...readStoredJson(STORAGE_KEY), [hint]: true }));
}

export function forgetHints() {
  writeStored(STORAGE_KEY, undefined);
}
