/** The history's filters and page live in its address, so that they survive a visit to a game. */
import { HISTORY_HASH } from "../../routes/review";

export interface Filter {
  game?: string;
  friend?: string;
  /** The key of each page after the first, up to the one on screen. */
  pages: readonly string[];
}

const isId = (text: string) => /^[1-9]\d{0,14}$/.test(text);

/** What a mangled link has in place of a number is left out. */
export function filterInHash(hash: string): Filter {
  const query = new URLSearchParams(hash.split("?")[1]);
  return {
    game: query.get("game") || undefined,
    friend: query.getAll("with").find(isId),
    pages: query.getAll("before").filter(isId),
  };
}

export function historyHash({ game, friend, pages = [] }: Partial<Filter>): string {
  const query = new URLSearchParams();
  if (game) query.set("game", game);
  if (friend) query.set("with", friend);
  for (const key of pages) query.append("before", key);
  return `${HISTORY_HASH}${`${query}` && `?${query}`}`;
}
