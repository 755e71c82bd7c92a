import { optionsOffered } from "../protocol/catalog";
import type { GameInfo, OptionInfo, Options } from "../protocol/types";
import { words } from "../wording/shell";

export interface Setup {
  variant: string;
  seats: number;
  options: Options;
}

/** The house rules that a new lobby starts with. The server's own defaults must stay as they were released. */
const PRESELECTED: Record<string, Options> = { thermonuclear: { round_limit: 30 } };

export function preselected(variant: string): Options {
  return PRESELECTED[variant] ?? {};
}

function valueInWords({ choices, can_be_off }: OptionInfo, value: Options[string]): string {
  if (value === false || (can_be_off && value === 0)) return words.switchedOff;
  return value === true ? words.switchedOn : (choices.find(({ key }) => key === value)?.label ?? `${value}`);
}

/** A game's summary holds for its usual rules only, as in "ten points". Once any is changed, the changes replace it. */
export function summaryOf(game: GameInfo, options: Options): string[] {
  const changes = game.options.flatMap((option) => {
    const value = options[option.key] ?? option.default;
    const usual = preselected(game.id)[option.key] ?? option.default;
    return value === usual ? [] : [`${option.label}: ${valueInWords(option, value)}`];
  });
  return changes.length > 0 ? changes : game.summary;
}

function admits({ default: standard, min = 0, max = 0, choices, can_be_off }: OptionInfo, value: unknown): boolean {
  if (typeof value !== typeof standard) return false;
  if (can_be_off && value === 0) return true;
  if (typeof value === "number") return Number.isInteger(value) && value >= min && value <= max;
  return typeof value === "boolean" || choices.some(({ key }) => key === value);
}

/** Keeps only the stored options that the game would still accept. */
export function optionsStillOffered(game: GameInfo, stored: Record<string, unknown>): Options {
  const kept = game.options.filter((option) => admits(option, stored[option.key]));
  return Object.fromEntries(kept.map(({ key }) => [key, stored[key] as Options[string]]));
}

/** Changes a set-up, and drops what its game would then refuse. Another game starts from its usual rules. */
export function changed(setup: Setup, change: Partial<Setup>, games: readonly GameInfo[]): Setup {
  const next = { ...setup, ...change };
  const game = games.find(({ id }) => id === next.variant);
  if (!game) return setup;
  const seats = Math.min(game.max_seats, Math.max(game.min_seats, next.seats));
  if (next.variant !== setup.variant) return { variant: game.id, seats, options: preselected(game.id) };
  const kept = optionsOffered(game, seats).map(({ key }) => key);
  const options = Object.fromEntries(Object.entries(next.options).filter(([key]) => kept.includes(key)));
  return { variant: game.id, seats, options };
}
