/** The player's HTTP requests. `docs/review.md` describes the routes. */

import { fileNameOf } from "../browser/fileNames";
import type { Created } from "../protocol/generated";
import { showToast } from "../ui/toasts";
import { httpRequest, jsonOf, type Query, queryOf, type Send, saveAs } from "./http";
import { session } from "./useSession";

export const asPlayer: Send = (path, init) => {
  const { token, pass } = session.state.welcome ?? {};
  const headers = { Authorization: `Bearer ${token}`, ...(pass && { "Hexhold-Password": pass }) };
  return httpRequest(path, { ...init, headers });
};

export function gamePath(code: string, part: string, query: Query = {}): string {
  return `api/games/${code}/${part}${queryOf(query)}`;
}

/** Posts to a route that makes a game, and returns the game's code. */
export async function createGame(path: string, body?: Blob): Promise<string> {
  const { code } = await jsonOf<Created>(await asPlayer(path, { method: "POST", body }));
  return code;
}

const FILES = { json: "record", csv: "statistics.csv" };

/** Saves a finished game's record or its statistics. */
export function download(code: string, extension: keyof typeof FILES) {
  asPlayer(gamePath(code, FILES[extension]))
    .then((response) => saveAs(fileNameOf(code, extension), response))
    .catch(({ message }: Error) => showToast(message));
}
