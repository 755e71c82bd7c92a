import { optionsOffered } from "../protocol/catalog";
import type { GameInfo, OptionInfo, Options } from "../protocol/types";

export interface Setup {
  variant: string;
  seats: number;
  options: Options;
}

function admits({ default: standard, min = 0, max = 0, choices }: OptionInfo, value: unknown): boolean {
  if (typeof value !== typeof standard) return false;
  if (typeof value === "number") return Number.isInteger(value) && value >= min && value <= max;
  return typeof value === "boolean" || choices.some(({ key }) => key === value);
}

/** Keeps only the stored options that the game would still accept. */
export function optionsStillOffered(game: GameInfo, stored: Record<string, unknown>): Options {
  const kept = game.options.filter((option) => admits(option, stored[option.key]));
  return Object.fromEntries(kept.map(({ key }) => [key, stored[key] as Options[string]]));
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
