import { createContext, use } from "react";
import { type Paint, paintOf } from "../../art/pieces";
import type { Move } from "../../protocol/generated";
import type { Game, Hand, LegalMove, Player, Room } from "../../protocol/types";
import type { Variant } from "./types";

/** All that is known about the game on screen. */
export interface Table extends Game {
  room: Pick<Room, "code" | "variant" | "options" | "seats"> & Partial<Pick<Room, "refusing">>;
  variant: Variant;
  /** Missing for a spectator. */
  me?: Player;
  hand?: Hand;
}

export interface Actions {
  /** Sends a move, once any warning of the variant's `guard` is accepted. Several go as one batch, unguarded. */
  play(move: Move, ...more: Move[]): void;
  /** Does what a tap on a move type's button does: plays it, lights its spots, opens its form, or says why not. */
  start(type: string): void;
  /** Opens the form that completes one open move. */
  complete(move: LegalMove): void;
  /** Shows the server's reason why no move of a type is legal. */
  explain(type: string): void;
  /** The type whose spots alone are lit. */
  focus?: string;
}

export const TableContext = createContext<Table | undefined>(undefined);
export const ActionsContext = createContext<Actions | undefined>(undefined);

export function useTable(): Table {
  const table = use(TableContext);
  if (!table) throw new Error("There is no table here.");
  return table;
}

export function useActions(): Actions {
  const actions = use(ActionsContext);
  if (!actions) throw new Error("There is no table here.");
  return actions;
}

export function isMyMove({ seat, view }: Table): boolean {
  return seat !== null && view.waiting.includes(seat);
}

/** Whether I refuse all offers from a seat. */
export function isRefused(seat: number, { room }: Table): boolean {
  return room.refusing?.includes(seat) ?? false;
}

export function nameOf(seat: number, { room }: Table): string {
  return room.seats[seat]?.name ?? "";
}

export function paintOfSeat(seat: number | null, { room }: Table): Paint {
  return paintOf(seat === null ? undefined : room.seats[seat]?.color);
}

export function isCity(corner: string, { view }: Table): boolean {
  return view.players.some(({ cities }) => cities.includes(corner));
}
