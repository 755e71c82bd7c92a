import { words } from "../wording/shell";
import type { GameInfo, OptionInfo, Options } from "./types";

/** The house rules that a game offers at a table of this size. */
export function optionsOffered(game: GameInfo, seats: number): OptionInfo[] {
  return game.options.filter((option) => seats >= option.min_seats);
}

/** Every house rule that is offered, with its default where `chosen` has no value. */
export function optionsInForce(game: GameInfo, seats: number, chosen: Options): Options {
  return Object.fromEntries(optionsOffered(game, seats).map(({ key, default: usual }) => [key, chosen[key] ?? usual]));
}

export function optionValueInWords({ choices, can_be_off }: OptionInfo, value: Options[string]): string {
  if (value === false || (can_be_off && value === 0)) return words.switchedOff;
  return value === true ? words.switchedOn : (choices.find(({ key }) => key === value)?.label ?? `${value}`);
}
