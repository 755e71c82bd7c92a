/** The table's keyboard shortcuts, and the page that lists them. */
import { useEffect } from "react";
import { toggleSound } from "../../preferences/PreferenceSwitches";
import { usePreferences } from "../../preferences/preferences";
import { focusOn, isFocusLost } from "../../ui/focus";
import { keyName, useShortcuts } from "../../ui/hooks/useShortcut";
import { KeyList } from "../../ui/KeyList";
import { isKeyHeld } from "../../ui/secondTap";
import { showToast } from "../../ui/toasts";
import { words } from "../../wording/table";
import { CURRENT_SPOT } from "../board/Spots";
import { useActions, useTable } from "../model/context";
import { lookOf } from "../model/moves";
import type { Table } from "../model/types";

export const KEYS = { spots: "i", hand: "h", offers: "o", undo: "u", log: "l", sound: "m", list: "?" };

/**
 * Maps each key to the move type that it starts. If several types share a key, a legal one gets it, or else the first.
 */
function moveKeys({ variant, legal }: Table): Map<string, string> {
  const keys = new Map<string, string>();
  for (const type of Object.keys(variant.moves)) {
    const { key } = lookOf(type, variant);
    if (key && (!keys.has(key) || legal.some((move) => move.type === type))) keys.set(key, type);
  }
  return keys;
}

export function Keyboard() {
  const table = useTable();
  const { start } = useActions();
  const moves = table.me ? [...moveKeys(table)] : [];
  // Moves share keys, so the same key that passed a moment ago might now end the turn.
  const startUnlessRepeated = (type: string) => (isKeyHeld() ? showToast(words.secondTap) : start(type));

  useShortcuts({
    ...Object.fromEntries(moves.map(([key, type]) => [key, () => startUnlessRepeated(type)])),
    [KEYS.spots]: () => focusOn(CURRENT_SPOT),
    [KEYS.hand]: () => focusOn(".hand"),
    [KEYS.offers]: () => focusOn(".offer"),
    [KEYS.sound]: toggleSound,
  });

  // A move often removes the control that made it. The focus then goes to where the next move can be made.
  useEffect(() => {
    if (isFocusLost()) focusOn("dialog[open]", CURRENT_SPOT, ".tray button", ".action.main:not([aria-disabled])");
  });

  return null;
}

export function KeysPage() {
  const table = useTable();
  const moves = [...moveKeys(table)].map(([key, type]) => [key, lookOf(type, table.variant).name] as const);
  const ofGame = [...moves, ...Object.entries(table.variant.formKeys ?? {})];
  const rows: (readonly [string, string])[] = [
    ...ofGame.map(([key, action]) => [keyName(key), action] as const),
    [keyName(KEYS.undo), words.undo],
    [keyName(KEYS.spots), words.keys.spots],
    ["← ↑ ↓ →", words.keys.arrows],
    [keyName(KEYS.hand), words.keys.hand],
    [keyName(KEYS.offers), words.keys.offers],
    [keyName(KEYS.log), words.log],
    [keyName(KEYS.sound), words.keys.sound],
    [keyName(KEYS.list), words.keys.list],
  ];
  return (
    <>
      <p>{words.keys.general}</p>
      {!usePreferences().shortcuts && <p className="hint">{words.keys.switchedOff}</p>}
      <KeyList rows={rows} />
    </>
  );
}
