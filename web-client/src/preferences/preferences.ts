/** What a player has switched on or off, kept in this browser. */
import { onStoredElsewhere, readStoredJson, writeStored } from "../browser/storage";
import { Store, useStore } from "../store";

// Browsers hold their settings under this key, so it cannot change.
const STORAGE_KEY = "feel.preferences";

export const THEMES = ["system", "light", "dark"] as const;

/** How long `autoRoll` and `autoDecline` wait. Each is the same for everyone, so that it tells nothing of a hand. */
export const AUTO_ROLL_SECONDS = 3;
export const AUTO_DECLINE_SECONDS = 5;

export interface Preferences {
  theme: (typeof THEMES)[number];
  sound: boolean;
  notifications: boolean;
  hints: boolean;
  /** Single-letter keys get in the way of speech input. */
  shortcuts: boolean;
  /** When this is off, a tap on a spot builds at once, wherever an undo can take that back. */
  confirmBuilds: boolean;
  autoRoll: boolean;
  autoDecline: boolean;
}

function load(): Preferences {
  const stored = readStoredJson(STORAGE_KEY);
  return {
    theme: THEMES.find((theme) => theme === stored.theme) ?? "system",
    sound: stored.sound !== false,
    notifications: stored.notifications === true,
    hints: stored.hints !== false,
    shortcuts: stored.shortcuts !== false,
    confirmBuilds: stored.confirmBuilds !== false,
    autoRoll: stored.autoRoll === true,
    autoDecline: stored.autoDecline === true,
  };
}

const store = new Store(load());
// A switch that was turned off in one tab must not go on moving for the player in another.
if (typeof window !== "undefined") onStoredElsewhere(STORAGE_KEY, () => store.update(load()));

export function preferences(): Preferences {
  return store.state;
}

export function setPreferences(change: Partial<Preferences>) {
  // Storage is read again, because another tab may have changed the other preferences.
  const next = { ...load(), ...change };
  writeStored(STORAGE_KEY, JSON.stringify(next));
  store.update(next);
}

export const watchPreferences = store.subscribe;

export function usePreferences(): Preferences {
  return useStore(store);
}
