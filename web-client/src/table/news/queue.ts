/** Decides which news is shown, which waits, and for how long. However fast the game goes, the queue stays short. */
import { total } from "../../protocol/counts";
import type { Table } from "../model/types";
import { hasLosses, type Losses, sumOfLosses } from "./losses";
import { byImportance, isLoss, type Report, sizeOf, wasUndone } from "./reports";

/** What is shown at one time: a single headline, or any number of the player's losses, oldest first. */
export type Story = readonly [Report, ...Report[]];

/** The first story is on show. */
export type Queue = readonly Story[];

const HEADLINES_WAITING = 2;
const SECONDS = { bySize: [3.5, 5, 7], forLosses: 2.5, forPieces: 4 };

const storyOf = ([first, ...more]: readonly Report[]): Story[] => (first ? [[first, ...more]] : []);
const isAboutLoss = ([first]: Story) => isLoss(first);

export function leadOf(story: Story): Report {
  return story.reduce((lead, report) => (byImportance(report, lead) < 0 ? report : lead));
}

/**
 * The reports whose headlines a story shows: its lead, and one other that is huge, such as going out after an eruption.
 * There is `more` if it holds something else, and not just the same seat doing the same again.
 */
export function headlinersOf(story: Story): { shown: Report[]; more: boolean } {
  const topicOf = ({ headline }: Report) =>
    headline && `${headline.event.type} ${"seat" in headline.event && headline.event.seat}`;
  const lead = leadOf(story);
  const second = story.find((report) => report.headline?.size === "huge" && topicOf(report) !== topicOf(lead));
  const shown = second ? [lead, second] : [lead];
  return { shown, more: story.some((report) => !shown.map(topicOf).includes(topicOf(report))) };
}

export function lossesOf(story: Story): Losses {
  return sumOfLosses(story.map(({ losses }) => losses));
}

export function secondsToRead(story: Story): number {
  const forLosses = isAboutLoss(story) ? SECONDS.forLosses : 0;
  const forPieces = total(lossesOf(story).pieces) > 0 ? SECONDS.forPieces : 0;
  return (SECONDS.bySize[sizeOf(leadOf(story))] ?? 0) + forLosses + forPieces;
}

/**
 * Only a loss interrupts the story on show, and only if that is no loss itself. The losses that wait are merged into
 * one story, so none is dropped. Of the other headlines the biggest are kept, and of equal ones the newest.
 */
export function enqueue(queue: Queue, reports: readonly Report[]): Queue {
  const newLosses = reports.filter(isLoss);
  const shown = queue.slice(0, 1).filter((story) => isAboutLoss(story) || newLosses.length === 0);
  const waiting = queue.slice(shown.length).flat();
  const losses = storyOf([...waiting.filter(isLoss), ...newLosses]);
  const headlines = [...waiting, ...reports].filter((report) => !isLoss(report));
  const room = HEADLINES_WAITING + (shown.length + losses.length === 0 ? 1 : 0);
  const kept = [...headlines].reverse().sort(byImportance).slice(0, room);
  return [...shown, ...losses, ...headlines.filter((report) => kept.includes(report)).map((report): Story => [report])];
}

/** Withdraws the news of moves that were undone, and headlines that the game has moved past. */
export function withoutStale(queue: Queue, table: Table): Queue {
  const stands = ({ entry, headline, losses }: Report) =>
    !wasUndone(entry.seq, table) && (hasLosses(losses) || !headline?.outdated?.(table));
  return queue.flatMap((story) => storyOf(story.filter(stands)));
}
