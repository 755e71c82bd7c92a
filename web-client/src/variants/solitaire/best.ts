/** The player's quickest win, kept in this browser for each set of house rules. */
import { readStoredJson, writeStored } from "../../browser/storage";
import type { RoomMap } from "../../protocol/generated";
import type { Options } from "../../protocol/types";

export interface Best {
  turns: number;
  /** The game in which it was set. */
  room: string;
}

/** A room's options leave out the standard map, and so do the keys from before there were others. */
function keyOf(options: Options) {
  const settings = Object.entries(options)
    .map(([key, value]) => `${key}=${value}`)
    .filter((setting) => setting !== "map=standard");
  return `best.solitaire.${settings.sort().join(",")}` as const;
}

/** Each version of a player's map has a best of its own. */
export function withMap(options: Options, map: RoomMap | undefined): Options {
  return map ? { ...options, map: `own:${map.id ?? map.name}:${map.version}` } : options;
}

export function bestUnder(options: Options): Best | undefined {
  const { turns, room } = readStoredJson(keyOf(options));
  return typeof turns === "number" && typeof room === "string" ? { turns, room } : undefined;
}

/** Keeps a win if it is quicker than the best so far, and returns whichever is now the best. */
export function recordWin(options: Options, win: Best): Best {
  const best = bestUnder(options);
  if (best && best.turns <= win.turns) return best;
  writeStored(keyOf(options), JSON.stringify(win));
  return win;
}
