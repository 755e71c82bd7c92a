import type { ReactNode } from "react";
import { paintStyle } from "../../art/pieces";
import type { Offer } from "../../protocol/types";
import { words } from "../../wording/offers";
import { useTable } from "../model/context";
import { nameOf, paintOfSeat } from "../model/queries";
import { useDeclineCountdown } from "../switches/AutoDecline";

export interface OfferProps {
  offer: Offer;
  /** Its place among several offers, from 1. It keeps the labels of their buttons apart. */
  position?: number;
}

/**
 * An offer's frame, in its maker's colour. A touch stops its countdown even if the player cannot pay, or a late answer
 * would show that they can (G1).
 */
export function OfferItem({
  offer,
  shape,
  children,
}: {
  offer: Offer;
  shape: "card" | "row" | "tile";
  children: ReactNode;
}) {
  const table = useTable();
  const stop = useDeclineCountdown(offer)?.stop;
  return (
    <li
      className="offer paper"
      style={paintStyle(paintOfSeat(offer.maker, table))}
      aria-label={words.offerBy(nameOf(offer.maker, table))}
      data-offer={offer.number}
      data-shape={shape}
      tabIndex={-1}
      onPointerDown={stop}
      onFocus={stop}
    >
      {children}
    </li>
  );
}
