/** Chooses what a playback shows, and for how long. It knows no game: the variant's sentences and headlines decide. */
import type { Event, Replay } from "../../protocol/generated";
import { chooserOf } from "../../review/model/chooser";
import type { Timeline } from "../../review/model/timeline";
import { seatsAt } from "../../table/model/seatHistory";
import type { Table } from "../../table/model/types";
import type { Story } from "../../table/news/queue";
import { bookmarkOf, isLoss, reportsSince } from "../../table/news/reports";
import { sentenceOf } from "../../table/text/sentences";

/** A trade is told once it is made, and an offer that still stands is on the table. */
const TRIVIA: readonly Event["type"][] = ["turn_began", "offered", "offer_answered", "offer_withdrawn"];
/** A roll's production is told besides, however much came before it. */
const SENTENCES_PER_SCENE = 2;
/** Before the last so many scenes, only news is shown, so that a long absence does not take minutes. */
const PLAIN_SCENES = 40;
const MS = { perScene: 700, perSentence: 600, headline: 2600, loss: 4000 };

/** A position that is worth showing, with its caption. */
export interface Scene {
  position: number;
  /** The events whose sentences are its caption, unless it has a story. */
  events: readonly Event[];
  /** Its headlines and the player's losses. */
  story?: Story;
  ms: number;
}

/** The game so far, as the player at `table` saw it. */
export interface Past {
  replay: Pick<Replay, "game" | "moves">;
  timeline: Timeline;
  table: Table;
}

/** The table after so many moves. Nothing is legal there, and only the last move counts as new. */
export function tableAt(position: number, { timeline, table: { seat, room, variant } }: Past): Table {
  const view = timeline.viewAt(position);
  const log = timeline.recentLog(position);
  return {
    room: { ...room, seats: seatsAt(room, position) },
    variant,
    seat,
    view,
    me: view.players[seat ?? -1],
    hand: view.hands[seat ?? -1] ?? undefined,
    legal: [],
    log,
    earlierMoves: position - log.length,
    seq: position,
    joinedAt: position - 1,
  };
}

/**
 * Whether a move shows that the player was at the table. Outside their own turn the server may have passed, declined or
 * discarded for them, so those moves show nothing.
 */
function wasThere(move: number, { replay, timeline, table: { seat } }: Past): boolean {
  const { turn } = timeline.viewAt(move - 1);
  const ownTurn = turn.number === 0 || turn.seat === seat;
  return ownTurn && replay.moves[move - 1]?.seat === seat && chooserOf(replay, move) === "player";
}

/** The number of the player's last move up to `position`, or 0. */
export function lastOwnMove(position: number, past: Past): number {
  let move = position;
  while (move > 0 && !wasThere(move, past)) move--;
  return move;
}

/** The player's last move before the newest turn of someone else's. In a game for one, that before the current turn. */
export function startOfLastRound(past: Past): number {
  const { timeline, table } = past;
  if (table.view.players.length === 1) return timeline.turnFrom(timeline.turnFrom(timeline.last + 1, -1), -1);
  const inOwnTurn = (move: number) => {
    const { turn } = timeline.viewAt(move - 1);
    return turn.number === 0 ? wasThere(move, past) : turn.seat === table.seat;
  };
  let move = timeline.last;
  while (move > 0 && inOwnTurn(move)) move--;
  return lastOwnMove(move, past);
}

/** A move has up to two scenes: what led to its news, such as a roll, and then the news. */
function scenesOf(position: number, past: Past): Scene[] {
  const table = tableAt(position, past);
  const worthTelling = (table.log.at(-1)?.events ?? []).filter(
    (event) => !TRIVIA.includes(event.type) && sentenceOf(event, table) !== null,
  );
  const reports = reportsSince(bookmarkOf(tableAt(position - 1, past)), table);
  // A report without a headline is worded by its move's first sentence.
  const newsBegins = worthTelling.findIndex((event) =>
    reports.some(({ headline }) => !headline || headline.event === event),
  );
  const events = worthTelling
    .slice(0, newsBegins < 0 ? undefined : newsBegins)
    .filter(({ type }, index) => index < SENTENCES_PER_SCENE || type === "produced");

  const [lead, ...more] = reports;
  const ms = MS.perScene + events.length * MS.perSentence;
  const scenes: Scene[] = events.length > 0 ? [{ position, events, ms }] : [];
  if (lead)
    scenes.push({ position, events: [], story: [lead, ...more], ms: reports.some(isLoss) ? MS.loss : MS.headline });
  return scenes;
}

/** The scenes of the moves after position `from`. */
export function scenesAfter(from: number, past: Past): Scene[] {
  const positions = Array.from({ length: Math.max(0, past.timeline.last - from) }, (_, index) => from + index + 1);
  return positions
    .flatMap((position) => scenesOf(position, past))
    .filter(({ story }, index, all) => story || index >= all.length - PLAIN_SCENES);
}
