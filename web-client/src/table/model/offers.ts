/** Which offers a player is shown, and how each was answered. */
import type { LegalMove, Offer } from "../../protocol/types";
import { legalOf } from "./moves";
import { isRefused } from "./queries";
import type { Table } from "./types";

/** More offers than this do not fit as rows. */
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

/** Whether everyone has declined an offer, and no counter-offer to it is left to answer. */
export function isTurnedDown(offer: Offer, table: Table): boolean {
  const counters = table.view.offers.filter(({ counters }) => counters === offer.number);
  return [offer, ...counters].every(({ to, declined }) => to.every((seat) => declined.includes(seat)));
}

/** What the player may do about an offer. */
export function movesOn({ number }: Offer, table: Table) {
  const isOnIt = (move: LegalMove) => "offer" in move && move.offer === number;
  return {
    accept: legalOf("accept_trade", table).find(isOnIt),
    decline: legalOf("decline_trade", table).find(isOnIt),
    counter: legalOf("counter_trade", table).find(isOnIt),
    cancel: legalOf("cancel_trade", table).find(isOnIt),
    confirms: legalOf("confirm_trade", table).filter(isOnIt),
  };
}

/** When there are many offers, a counter-offer is shown only to its maker and to whoever has yet to answer it. */
export function offersInSight(table: Table): Offer[] {
  const offers = table.view.offers.filter(({ maker }) => !isRefused(maker, table));
  if (offers.length <= ROOM_FOR_OFFERS) return offers;
  return offers.filter(
    (offer) => offer.counters === undefined || offer.maker === table.seat || awaitsMyAnswer(offer, table),
  );
}
