import { words } from "../wording/shell";
import type { GameInfo, OptionInfo, Options } from "./types";

/** Describes a house rule, or a setting of the table. */
export interface Setting extends Pick<OptionInfo, "key" | "label" | "help" | "default" | "min" | "max" | "can_be_off"> {
  choices: readonly { key: string; label: string }[];
  /** The number that the map supplies while this setting is off. */
  mapsOwn?: number;
}

export type SettingValue = Options[string];

/** The house rules that a game offers at a table of this size. */
export function optionsOffered(game: GameInfo, seats: number): OptionInfo[] {
  return game.options.filter((option) => seats >= option.min_seats);
}

/** The house rule that picks the map, if the game has more than one. */
export function mapOption(game: GameInfo): OptionInfo | undefined {
  return game.options.find(({ key }) => key === "map");
}

/** A player's map has no name if none was given, or if its author was erased. */
export function nameOfMap({ name }: { name: string }): string {
  return name || words.unnamedMap;
}

/** Every house rule that is offered, with its default where `chosen` has no value. */
export function optionsInForce(game: GameInfo, seats: number, chosen: Options): Options {
  return Object.fromEntries(optionsOffered(game, seats).map(({ key, default: usual }) => [key, chosen[key] ?? usual]));
}

export function valueInWords({ choices, can_be_off, mapsOwn }: Setting, value: SettingValue): string {
  if (value === 0 && mapsOwn) return words.mapsOwn(mapsOwn);
  if (value === false || (can_be_off && value === 0)) return words.switchedOff;
  return value === true ? words.switchedOn : (choices.find(({ key }) => key === value)?.label ?? `${value}`);
}

/** Names each value that differs from its default, as in "Points to win: 12". */
export function changesInWords(settings: readonly Setting[], values: Options): string[] {
  return settings.flatMap((setting) => {
    const value = values[setting.key] ?? setting.default;
    return value === setting.default ? [] : [`${setting.label}: ${valueInWords(setting, value)}`];
  });
}

function admits({ default: usual, min = 0, max = 0, choices, can_be_off }: Setting, value: unknown): boolean {
  if (typeof value !== typeof usual) return false;
  if (can_be_off && value === 0) return true;
  if (typeof value === "number") return Number.isInteger(value) && value >= min && value <= max;
  return typeof value === "boolean" || choices.some(({ key }) => key === value);
}

/** Keeps only the values that the server would accept for these settings. */
export function admitted(settings: readonly Setting[], values: Record<string, unknown>): Options {
  const kept = settings.filter((setting) => admits(setting, values[setting.key]));
  return Object.fromEntries(kept.map(({ key }) => [key, values[key] as SettingValue]));
}
