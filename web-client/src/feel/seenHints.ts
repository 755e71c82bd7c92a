import { recallJson, remember } from "../net/memory";

export function seenHints(): string[] {
  return Object.keys(recallJson("feel.hints"));
}

export function markSeen(hint: string) {
  remember("feel.hints", JSON.stringify({ ...recallJson("feel.hints"), [hint]: true }));
}

export function forgetHints() {
  remember("feel.hints", undefined);
}
