import type { GameInfo, OptionInfo, Options } from "../protocol/types";

export interface Setup {
  variant: string;
  seats: number;
  options: Options;
}

export function optionsOffered(game: GameInfo, seats: number): OptionInfo[] {
  return game.options.filter((option) => seats >= option.min_seats);
}

/** Changes a set-up, and drops what its game would then refuse. Another game starts from its own defaults. */
export function changed(setup: Setup, change: Partial<Setup>, games: readonly GameInfo[]): Setup {
  const next = { ...setup, ...change };
  const game = games.find(({ id }) => id === next.variant);
  if (!game) return setup;
  const seats = Math.min(game.max_seats, Math.max(game.min_seats, next.seats));
  const kept = next.variant === setup.variant ? optionsOffered(game, seats).map(({ key }) => key) : [];
  const options = Object.fromEntries(Object.entries(next.options).filter(([key]) => kept.includes(key)));
  return { variant: game.id, seats, options };
}
