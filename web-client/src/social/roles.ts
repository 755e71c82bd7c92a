import type { Game, Room } from "../protocol/types";

export function isHost({ seat, host }: Room): boolean {
  return seat !== null && seat === host;
}

/** Whether the user has a seat in a running game. */
export function isPlaying({ seat, status }: Room): boolean {
  return seat !== null && status === "playing";
}

/** The seat that the user, as a spectator, has asked for. */
export function seatAskedFor({ watchers, watcher }: Room): number | undefined {
  return watchers.find(({ id }) => id === watcher)?.asks_for;
}

/** The seats that a spectator may ask for: those that are free or that a bot plays, unless they are out. */
export function seatsOnOffer({ seat, status, seats }: Room, game: Game | undefined): number[] {
  if (seat !== null || status === "finished") return [];
  return seats.flatMap(({ kind, stand_in }, index) =>
    (kind !== "person" || stand_in) && !game?.view.players[index]?.out ? [index] : [],
  );
}

/** The seats that the user may hand to a bot. */
export function absentSeats(room: Room, game: Game | undefined): number[] {
  if (!isPlaying(room)) return [];
  return room.seats.flatMap(({ away, stand_in }, index) =>
    away && !stand_in && !game?.view.players[index]?.out ? [index] : [],
  );
}
