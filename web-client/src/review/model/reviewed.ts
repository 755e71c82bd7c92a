/** The contexts that all parts of a game's review page share. */
import { createContext, use } from "react";
import type { Replay } from "../../protocol/generated";
import { seatsAt } from "../../table/model/seatHistory";
import type { Table, Variant } from "../../table/model/types";
import type { Playhead } from "../replay/usePlayhead";
import { pastTable } from "./pastTable";
import { Timeline } from "./timeline";

/** The game under review. It never changes, so a component that reads only this is not rendered again at each step. */
export interface Reviewed {
  replay: Replay;
  timeline: Timeline;
  /** The table at position 0, but with those who held the seats at the end. */
  opening: Table;
  /** Its seats are named after those who held them when the last move was made. */
  tableAt(position: number): Table;
}

export function reviewedOf(replay: Replay, variant: Variant): Reviewed {
  const timeline = new Timeline(replay.view, replay.moves);
  const opening = pastTable(replay.game, variant, replay.view);
  const tableAt = (position: number) => ({
    ...opening,
    room: { ...opening.room, seats: seatsAt(opening.room, position) },
    seq: position,
    joinedAt: position,
    view: timeline.viewAt(position),
    log: timeline.recentLog(position),
  });
  return { replay, timeline, opening, tableAt };
}

export const ReviewedContext = createContext<Reviewed | undefined>(undefined);
export const PlayheadContext = createContext<Playhead | undefined>(undefined);

function provided<Value>(value: Value | undefined): Value {
  if (!value) throw new Error("No game is being reviewed here.");
  return value;
}

export const useReviewed = () => provided(use(ReviewedContext));
export const usePosition = () => provided(use(PlayheadContext));
