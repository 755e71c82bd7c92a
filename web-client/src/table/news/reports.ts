/** Picks what is worth telling from the moves that the player has not heard of yet. */
import type { Event } from "../../protocol/generated";
import type { LogEntry } from "../../protocol/types";
import { seatsAt } from "../model/seatHistory";
import type { Headline, Table } from "../model/types";
import {
  type Holdings,
  hasLosses,
  holdingsOf,
  type Losses,
  lossesBetween,
  lossesIn,
  NO_LOSSES,
  sumOfLosses,
} from "./losses";

/** How far a seat has followed the game, and what it had then. */
export interface Bookmark {
  seat: number | null;
  /** The `seq` of the log's last entry, or 0. */
  seq: number;
  holdings: Holdings;
}

/** One piece of news about one move. It has a headline, or losses, or both. */
export interface Report {
  key: string;
  entry: LogEntry;
  /** The table when the news came, with the names of those who held the seats at that move. */
  table: Table;
  headline?: Headline & { event: Event };
  losses: Losses;
  /** The move was made while the page was closed or offline. */
  missed: boolean;
  /** The bookmark from which it was found. */
  since: Bookmark;
}

const SIZES = ["small", "big", "huge"];

/** From 0 for small news to 2 for huge. */
export function sizeOf({ headline }: Report): number {
  return SIZES.indexOf(headline?.size ?? "small");
}

export function isLoss({ headline, losses }: Report): boolean {
  return headline?.tone === "loss" || hasLosses(losses);
}

/** Sorts the player's losses first, and then the bigger news. */
export function byImportance(a: Report, b: Report): number {
  return Number(isLoss(b)) - Number(isLoss(a)) || sizeOf(b) - sizeOf(a);
}

export function bookmarkOf(table: Table): Bookmark {
  return { seat: table.seat, seq: table.log.at(-1)?.seq ?? 0, holdings: holdingsOf(table) };
}

/** A move from before the part of the log that the page has is taken to stand. */
export function wasUndone(seq: number, { log, earlierMoves }: Table): boolean {
  const outOfSight = seq === 0 || (!!earlierMoves && seq < (log[0]?.seq ?? 0));
  return !outOfSight && log.findLast((entry) => entry.seq <= seq)?.seq !== seq;
}

function headlineOf(event: Event, table: Table, events: readonly Event[]): Report["headline"] {
  // The cast is safe, because an entry is found by the type of the event that it is given.
  const write = table.variant.headlines[event.type] as
    | ((event: Event, table: Table, events: readonly Event[]) => Headline | false | undefined)
    | undefined;
  const headline = write?.(event, table, events);
  return headline && !headline.outdated?.(table) ? { ...headline, event } : undefined;
}

/**
 * A move's most important headline comes first, and carries its losses. It may have no headline and no loss.
 * Another follows if it is huge, or if it is big and not about those same losses.
 */
function reportsOn(entry: LogEntry, table: Table, since: Bookmark): Report[] {
  const plain = { key: `${entry.seq}`, entry, table, since, losses: NO_LOSSES, missed: entry.seq <= table.joinedAt };
  const [lead = plain, ...others] = entry.events
    .flatMap((event, index): Report[] => {
      const headline = headlineOf(event, table, entry.events);
      return headline ? [{ ...plain, key: `${entry.seq}.${index}`, headline }] : [];
    })
    .sort(byImportance)
    .filter((report, index, all) => all.findIndex((other) => isAlike(other, report)) === index);
  return [
    { ...lead, losses: lossesIn(entry, table.seat, isLoss(lead)) },
    ...others.filter((other) => other.headline?.size === "huge" || (other.headline?.size === "big" && !isLoss(other))),
  ];
}

/** Whether two reports are about the same kind of event. A small or big headline speaks for all of its kind. */
function isAlike(a: Report, b: Report): boolean {
  return a === b || (a.headline?.size !== "huge" && a.headline?.event.type === b.headline?.event.type);
}

/** The news since a bookmark, oldest move first. */
export function reportsSince(bookmark: Bookmark, table: Table): Report[] {
  const { log, room, earlierMoves = 0 } = table;
  if (bookmark.seat !== table.seat) return [];
  const start = log.findLastIndex(({ seq }) => seq <= bookmark.seq) + 1;
  const reports = log.slice(start).flatMap((entry, index) => {
    const seats = seatsAt(room, earlierMoves + start + index + 1);
    return reportsOn(entry, { ...table, room: { ...room, seats } }, bookmark);
  });

  // Only the view after the last move is known, so what it lacks is put down to the most important of them.
  // A piece whose building was undone is not lost.
  const [worst] = [...reports].sort(byImportance);
  const gone = wasUndone(bookmark.seq, table) ? NO_LOSSES : lossesBetween(bookmark.holdings, holdingsOf(table));
  return reports
    .map((report) => (report === worst ? { ...report, losses: sumOfLosses([report.losses, gone]) } : report))
    .filter(({ headline, losses }) => headline || hasLosses(losses));
}
