/** The addresses of the review's pages. This file alone is part of the first load. */

export const HISTORY_HASH = "#/history";

export interface GameAddress {
  code: string;
  /** How many moves have been made. Without it a game opens at its end. */
  move?: number;
  /** Whose eyes the game is seen through. Without it, all that the reader may see. */
  seat?: number;
}

const GAME = /^#\/game\/([a-z0-9]+)(?:\/(\d+))?\/?(?:\?seat=(\d))?/i;

function numberIn(digits: string | undefined): number | undefined {
  return digits === undefined ? undefined : Number(digits);
}

export function addressInHash(hash: string): GameAddress | undefined {
  const [, code, move, seat] = GAME.exec(hash) ?? [];
  return code === undefined ? undefined : { code: code.toUpperCase(), move: numberIn(move), seat: numberIn(seat) };
}

/** The code in `#/game/CODE/MOVE`. */
export function gameInHash(hash: string): string | undefined {
  return addressInHash(hash)?.code;
}

export function gameHash(code: string, move?: number, seat?: number): string {
  return `#/game/${code}${move === undefined ? "" : `/${move}`}${seat === undefined ? "" : `?seat=${seat}`}`;
}

export function isReviewHash(hash: string): boolean {
  return hash.startsWith(HISTORY_HASH) || gameInHash(hash) !== undefined;
}
