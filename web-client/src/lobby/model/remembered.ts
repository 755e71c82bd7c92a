/**
 * What the player last chose for each game. Only their own choices are kept, and never a room's state, which may be
 * someone else's. A stored value that the server would no longer accept is ignored.
 */
import { readStoredJson, writeStored } from "../../browser/storage";
import { admitted } from "../../protocol/catalog";
import type { LobbyPlan } from "../../protocol/plans";
import type { GameInfo, Options, Welcome } from "../../protocol/types";
import { tableSettings, USUAL_SETTINGS } from "../../social/settings";
import { optionsFor } from "./setup";

const PARTS = ["options", "settings", "seating"] as const;
export const USUAL_LEVEL = "normal";

export function remember({ id }: GameInfo, part: (typeof PARTS)[number], change: Options) {
  writeStored(`${part}.${id}`, JSON.stringify({ ...readStoredJson(`${part}.${id}`), ...change }));
}

export function forget({ id }: GameInfo) {
  for (const part of PARTS) writeStored(`${part}.${id}`, undefined);
}

export function rememberedOptions(game: GameInfo): Options {
  return admitted(game.options, readStoredJson(`options.${game.id}`));
}

export function rememberedLevel(game: GameInfo, { levels }: Pick<Welcome, "levels">): string {
  const { level } = readStoredJson(`seating.${game.id}`);
  return levels.find((known) => known === level) ?? USUAL_LEVEL;
}

/** The id of a player's map, which may since have been changed or deleted. */
export function rememberedMap(game: GameInfo): string | undefined {
  const { own_map } = readStoredJson(`seating.${game.id}`);
  return typeof own_map === "string" && own_map ? own_map : undefined;
}

export function rememberMap(game: GameInfo, id = "") {
  remember(game, "seating", { own_map: id });
}

function rememberedSeats({ id, min_seats, max_seats, usual_seats }: GameInfo): number {
  const seats = Number(readStoredJson(`seating.${id}`).seats);
  return Number.isInteger(seats) && seats >= min_seats && seats <= max_seats ? seats : usual_seats;
}

export function rememberedLobby(game: GameInfo, welcome: Pick<Welcome, "timers">): LobbyPlan {
  const seats = rememberedSeats(game);
  return {
    variant: game.id,
    seats,
    options: optionsFor(game, seats, rememberedOptions(game)),
    settings: { ...USUAL_SETTINGS, ...admitted(tableSettings(welcome), readStoredJson(`settings.${game.id}`)) },
  };
}
