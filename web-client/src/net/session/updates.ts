/** How what the server says changes the game and the chat on screen. */

import { applyPatch } from "../../protocol/patch";
import type { ChatLine, Game, Received } from "../../protocol/types";

export function gameIn({ seq, seat, view, legal, log, can_undo = false }: Received<"state">): Game {
  return { seq, seat, view, legal, log, canUndo: can_undo, joinedAt: seq };
}

export function gameAfter(game: Game, update: Received<"update">): Game {
  const { seq, events, patch, legal, can_undo = false, undone, timed_out } = update;
  const log = undone === undefined ? [...game.log, { seq, events, timedOut: timed_out }] : game.log.slice(0, -1);
  return { ...game, seq, legal, log, canUndo: can_undo, view: applyPatch(game.view, patch) };
}

/** A resync brings lines that are known already. */
export function withLines(known: readonly ChatLine[], fresh: readonly ChatLine[]): ChatLine[] {
  const byNumber = new Map([...known, ...fresh].map((line) => [line.number, line]));
  return [...byNumber.values()].sort((a, b) => a.number - b.number);
}
