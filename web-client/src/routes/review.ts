/** The addresses of the review's pages. The pages themselves are loaded on demand. */

export const HISTORY_HASH = "#/history";

export interface GameAddress {
  code: string;
  /** How many moves have been made. Without it a game opens at its end. */
  move?: number;
  /** The seat whose view is shown. Without it, the review shows all that the user may see. */
  seat?: number;
  /** The user takes part in the review that the table shares. */
  together?: boolean;
}

const GAME = /^#\/game\/([a-z0-9]+)(?:\/(\d+))?\/?(?:\?seat=(\d+))?([?&]together)?/i;

function numberIn(digits: string | undefined): number | undefined {
  return digits === undefined ? undefined : Number(digits);
}

export function addressInHash(hash: string): GameAddress | undefined {
  const [, code, move, seat, together] = GAME.exec(hash) ?? [];
  if (code === undefined) return undefined;
  return { code: code.toUpperCase(), move: numberIn(move), seat: numberIn(seat), ...(together && { together: true }) };
}

/** The code in `#/game/CODE/MOVE`. */
export function gameInHash(hash: string): string | undefined {
  return addressInHash(hash)?.code;
}

export function gameHash(code: string, move?: number, seat?: number): string {
  return `#/game/${code}${move === undefined ? "" : `/${move}`}${seat === undefined ? "" : `?seat=${seat}`}`;
}

export function togetherHash(code: string, move?: number, seat?: number): string {
  return `${gameHash(code, move, seat)}${seat === undefined ? "?" : "&"}together`;
}

export function isReviewHash(hash: string): boolean {
  return hash.startsWith(HISTORY_HASH) || gameInHash(hash) !== undefined;
}
