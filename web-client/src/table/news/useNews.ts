import { useEffect, useState } from "react";
import type { Table } from "../model/types";
import { readBookmark, writeBookmark } from "./bookmarks";
import { enqueue, type Queue, type Story, withoutStale } from "./queue";
import { type Bookmark, bookmarkOf, isLoss, reportsSince } from "./reports";

interface NewsState {
  /** The log from which the queue was last filled, and its end. */
  log?: Table["log"];
  heard: Bookmark;
  queue: Queue;
}

/** Follows the game. Returns the story to show, and a function that goes on to the next. */
export function useNews(table: Table): [Story | undefined, () => void] {
  const { code } = table.room;
  const [{ log, heard, queue }, setState] = useState<NewsState>(() => ({
    heard: readBookmark(code) ?? bookmarkOf(table),
    queue: [],
  }));
  if (log !== table.log) {
    const standing = heard.seat === table.seat ? withoutStale(queue, table) : [];
    setState({ log: table.log, heard: bookmarkOf(table), queue: enqueue(standing, reportsSince(heard, table)) });
  }

  // The stored bookmark stays before the oldest loss that is still unread, so that a reload tells it again.
  const read = queue.flat().find(isLoss)?.since ?? heard;
  useEffect(() => writeBookmark(code, read), [code, read]);

  const [story] = queue;
  return [
    story,
    () => setState((state) => ({ ...state, queue: state.queue.filter(([first]) => first !== story?.[0]) })),
  ];
}
