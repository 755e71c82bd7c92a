import type { ReactNode } from "react";
import { paintStyle } from "../../art/pieces";
import type { Offer } from "../../protocol/types";
import { words } from "../../wording/offers";
import { useTable } from "../model/context";
import { awaitsMyAnswer } from "../model/offers";
import { nameOf, paintOfSeat } from "../model/queries";
import { useDeclineCountdown } from "../switches/AutoDecline";

export interface OfferProps {
  offer: Offer;
  /** Its place among several offers, from 1. It keeps the labels of their buttons apart. */
  position?: number;
}

/** An offer's frame, in its maker's colour. Touching an offer that waits for the player stops its countdown. */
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
  const countdown = useDeclineCountdown(offer);
  const stop = awaitsMyAnswer(offer, table) ? countdown?.stop : undefined;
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
