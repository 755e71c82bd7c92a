import { useEffectEvent, useLayoutEffect } from "react";
import { usePreferences } from "../../preferences/preferences";
import { isModalOpen } from "../Dialog";

const isCapital = (key: string) => key !== key.toLowerCase();

/** Spells a key as `aria-keyshortcuts` does. */
export function keyName(key: string): string {
  return `${isCapital(key) ? "Shift+" : ""}${key.toUpperCase()}`;
}

/** Only Shift makes a capital letter, so that Caps Lock changes nothing. */
function keyOf({ key, shiftKey, ctrlKey, metaKey }: KeyboardEvent): string {
  const letter = shiftKey ? key.toUpperCase() : key.toLowerCase();
  return ctrlKey || metaKey ? `Control+${letter}` : letter;
}

/** Binds keys such as `r`, `E` or `Control+z` to actions. They are ignored in a text field and under a modal dialog. */
export function useShortcuts(keys: Record<string, (() => void) | undefined>) {
  const { shortcuts } = usePreferences();
  const press = useEffectEvent((event: KeyboardEvent) => {
    const typing = event.target instanceof Element && event.target.matches("input, textarea, select");
    if (typing || event.repeat || event.altKey || isModalOpen()) return;
    const key = keyOf(event);
    const action = (shortcuts || key.startsWith("Control+")) && Object.hasOwn(keys, key) && keys[key];
    if (!action) return;
    event.preventDefault();
    action();
  });
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => press(event);
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, []);
}
