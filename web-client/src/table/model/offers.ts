/** Which offers a player is shown, and how each was answered. */
import type { Offer } from "../../protocol/types";
import { isRefused } from "./queries";
import type { Table } from "./types";

/** More offers than this do not fit beside the board as cards. */
export const ROOM_FOR_OFFERS = 2;

export type Answer = "accepted" | "countered" | "declined" | "thinking";

/** The rules record a counter-offer as declining, which is not what its maker meant. */
export function answerOf(offer: Offer, seat: number, { view }: Table): Answer {
  if (offer.accepted.includes(seat)) return "accepted";
  if (view.offers.some(({ maker, counters }) => maker === seat && counters === offer.number)) return "countered";
  return offer.declined.includes(seat) ? "declined" : "thinking";
}

export function awaitsMyAnswer({ to, accepted, declined }: Offer, { seat }: Table): boolean {
  return seat !== null && to.includes(seat) && !accepted.includes(seat) && !declined.includes(seat);
}

/** When there are many offers, a counter-offer is shown only to its maker and to whoever has yet to answer it. */
export function offersInSight(table: Table): Offer[] {
  const offers = table.view.offers.filter(({ maker }) => !isRefused(maker, table));
  if (offers.length <= ROOM_FOR_OFFERS) return offers;
  return offers.filter(
    (offer) => offer.counters === undefined || offer.maker === table.seat || awaitsMyAnswer(offer, table),
  );
}
