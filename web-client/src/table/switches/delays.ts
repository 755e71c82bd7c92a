/**
 * When the switches move for a player. The others see when a move is made, so nothing here may depend on a hidden card
 * (G1). Each delay is in seconds, and undefined where the move is left to the player.
 */
import { AUTO_DECLINE_SECONDS, AUTO_ROLL_SECONDS } from "../../preferences/preferences";
import { entriesOf, total } from "../../protocol/counts";
import type { Move } from "../../protocol/generated";
import type { Counts, Offer } from "../../protocol/types";
import { goodLook } from "../model/looks";
import { isComplete, lookOf } from "../model/moves";
import type { Table } from "../model/types";

/** The legal move that "Roll by itself" makes. */
export function automaticRoll(table: Table): Move | undefined {
  const { legal, variant } = table;
  if (Object.values(variant.moves).some((look) => look.holdsRoll?.(table))) return undefined;
  return legal.filter(isComplete).find(({ type }) => lookOf(type, variant).automatic);
}

/**
 * Any development card might be playable, so any makes the roll wait. Without one, the other legal moves follow from
 * what everyone sees. Those without a button are settings, and need no time.
 */
export function rollDelay({ me, legal, variant }: Table): number {
  const hasChoice = legal
    .map(({ type }) => lookOf(type, variant))
    .some((look) => !look.automatic && look.button !== "none");
  return me?.development_cards || hasChoice ? AUTO_ROLL_SECONDS : 0;
}

/** Whether everyone can see that the player cannot pay: from their count of cards, and from what lies face up. */
function plainlyCannotPay(price: Counts, table: Table): boolean {
  const held: Counts = table.hand?.resources ?? {};
  const faceUp = entriesOf(price).filter(([good]) => goodLook(good, table).faceUp);
  const cards = total(price) - total(Object.fromEntries(faceUp));
  return cards > (table.me?.resource_cards ?? 0) || faceUp.some(([good, count]) => count > (held[good] ?? 0));
}

/** A request for offers names no price, so it is left to the player. */
export function declineDelay({ get: price }: Offer, table: Table): number | undefined {
  if (total(price) === 0) return undefined;
  return plainlyCannotPay(price, table) ? 0 : AUTO_DECLINE_SECONDS;
}
