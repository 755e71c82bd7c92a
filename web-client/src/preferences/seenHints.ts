import { readStoredJson, writeStored } from "../browser/storage";

export function seenHints(): string[] {
  return Object.keys(readStoredJson("feel.hints"));
}

export function markSeen(hint: string) {
  writeStored("feel.hints", JSON.stringify({ ...readStoredJson("feel.hints"), [hint]: true }));
}

export function forgetHints() {
  writeStored("feel.hints", undefined);
}
