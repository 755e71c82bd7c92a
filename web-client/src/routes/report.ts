/** The addresses of a game's reports. They begin as the game's does, so a player who opens one stays in the room. */

export interface ReportAddress {
  code: string;
  /** Without it the user's own report opens, or else the first. */
  seat?: number;
  /** The number of a move to look at, or the set-up. */
  part?: number | "setup";
}

const REPORT = /^#\/game\/([a-z0-9]+)\/report(?:\/(\d+)(?:\/(?:(\d+)|(setup)))?)?/i;

export function reportInHash(hash: string): ReportAddress | undefined {
  const [, code, seat, move, setUp] = REPORT.exec(hash) ?? [];
  if (code === undefined) return undefined;
  const part = setUp ? "setup" : move ? Number(move) : undefined;
  return { code: code.toUpperCase(), seat: seat ? Number(seat) : undefined, part };
}

export function reportHash(code: string, seat?: number, part?: ReportAddress["part"]): string {
  return ["#/game", code, "report", seat, part].filter((step) => step !== undefined).join("/");
}
