/** What a player has switched on or off, kept in this browser. */
import { useSyncExternalStore } from "react";
import { readStoredJson, writeStored } from "../browser/storage";

export const THEMES = ["system", "light", "dark"] as const;

export interface Preferences {
  theme: (typeof THEMES)[number];
  sound: boolean;
  notifications: boolean;
  hints: boolean;
  /** Single-letter keys get in the way of speech input. */
  shortcuts: boolean;
}

function load(): Preferences {
  const stored = readStoredJson("feel.preferences");
  return {
    theme: THEMES.find((theme) => theme === stored.theme) ?? "system",
    sound: stored.sound !== false,
    notifications: stored.notifications === true,
    hints: stored.hints !== false,
    shortcuts: stored.shortcuts !== false,
  };
}

let current = load();
const listeners = new Set<() => void>();

export function preferences(): Preferences {
  return current;
}

export function setPreferences(change: Partial<Preferences>) {
  // Another tab may have changed the rest.
  current = { ...load(), ...change };
  writeStored("feel.preferences", JSON.stringify(current));
  for (const listener of listeners) listener();
}

export function watchPreferences(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function usePreferences(): Preferences {
  return useSyncExternalStore(watchPreferences, preferences);
}
