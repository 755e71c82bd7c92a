/** Every position of a game, worked out once, so that a step costs the same however long the game is. */

import type { ReplayMove, View } from "../../protocol/generated";
import { applyPatch } from "../../protocol/patch";
import type { LogEntry } from "../../protocol/types";

/** The board is given only this many moves of the log. It looks back at most two turns, as for the last roll. */
const RECENT_MOVES = 60;

export class Timeline {
  /** The number of the last move. Position 0 is before the first. */
  readonly last: number;
  /** Where each round begins. */
  readonly rounds: { round: number; position: number }[] = [];

  // Neighbouring views share all that their move left alone.
  private readonly views: View[];
  private readonly log: LogEntry[];

  constructor(
    private readonly first: View,
    moves: readonly (Pick<ReplayMove, "events" | "transfers"> & { patch: object })[],
  ) {
    this.last = moves.length;
    this.log = moves.map(({ events, transfers }, index) => ({ seq: index + 1, events, transfers }));
    this.views = [first];
    for (const [before, { patch }] of moves.entries()) {
      const view = applyPatch(this.viewAt(before), patch);
      const { round } = view.turn;
      // A round that begins as the game ends is never played.
      if (round > (this.rounds.at(-1)?.round ?? 0) && !view.outcome) this.rounds.push({ round, position: before + 1 });
      this.views.push(view);
    }
  }

  /** The nearest position that exists. */
  within(position: number): number {
    return Math.max(0, Math.min(this.last, Math.round(position)));
  }

  viewAt(position: number): View {
    return this.views[position] ?? this.first;
  }

  recentLog(position: number): LogEntry[] {
    return this.log.slice(Math.max(0, position - RECENT_MOVES), position);
  }

  /**
   * Returns the nearest position after (1) or before (-1) `position` at which a turn begins, or else the game's start or
   * end.
   */
  turnFrom(position: number, direction: 1 | -1): number {
    let at = position + direction;
    while (at > 0 && at < this.last && this.turnAt(at) === this.turnAt(at - 1)) at += direction;
    return this.within(at);
  }

  // The set-up has no numbered turns, so each player's placing counts as a turn.
  private turnAt(position: number): string {
    const { turn, waiting } = this.viewAt(position);
    return turn.number > 0 ? `turn ${turn.number}` : `set-up ${waiting}`;
  }
}
