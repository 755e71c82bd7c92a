/** On a phone the offers lie over the player's buttons, so they can be folded away. */
import { createContext, type ReactNode, use, useState } from "react";
import type { Offer } from "../../protocol/types";
import { useJustChanged } from "../../ui/hooks/useJustChanged";
import { useCompact } from "../../ui/hooks/useMedia";
import { words } from "../../wording/offers";
import { useTable } from "../model/context";
import { awaitsMyAnswer, isTurnedDown, offersInSight, ROOM_FOR_OFFERS } from "../model/offers";
import { isMyMove } from "../model/queries";

interface Folding {
  offers: readonly Offer[];
  folded: boolean;
  setFolded(folded: boolean): void;
  /** Set for a moment after offers have come or gone on a phone: a tap may still be aimed at what was there before. */
  tooSoon?: string | false;
}

const SURPRISE_MS = 500;

const FoldingContext = createContext<Folding>({ offers: [], folded: false, setFolded() {} });

export const useOffers = () => use(FoldingContext);

export function OfferFolding({ children }: { children: ReactNode }) {
  const table = useTable();
  const compact = useCompact();
  const [newest, setNewest] = useState(-1);
  const [choice, setChoice] = useState<{ folded: boolean; news: string }>();
  const { seat, me } = table;
  // An offer between others does not cover the player's buttons. It is in the log.
  const showsAll = !compact || seat === null || me?.out;
  const inSight = offersInSight(table).filter(({ maker, to }) => showsAll || maker === seat || to.includes(seat));
  const last = inSight.at(-1)?.number ?? -1;
  if (last > newest) setNewest(last);

  // Where room is short, an offer that was turned down gives way to those that followed it.
  const crowded = compact || inSight.length > ROOM_FOR_OFFERS;
  const offers = inSight.filter((offer) => !crowded || offer.number === newest || !isTurnedDown(offer, table));
  const mine = offers.filter(({ maker }) => maker === seat);
  const needMe = mine.length > 0 || offers.some((offer) => awaitsMyAnswer(offer, table));
  // The player's own choice holds until an offer is made, one of theirs is accepted, or none needs them any more.
  const news = `${newest} ${needMe} ${mine.flatMap(({ accepted }) => accepted)}`;
  const folded = compact && (choice?.news === news ? choice.folded : isMyMove(table) && !needMe);
  const shown = folded ? [] : offers.map(({ number, maker, accepted }) => [number, maker === seat && accepted]);
  const tooSoon = useJustChanged(JSON.stringify(shown), SURPRISE_MS) && compact && words.justChanged;

  return (
    <FoldingContext value={{ offers, folded, tooSoon, setFolded: (folded) => setChoice({ folded, news }) }}>
      {children}
    </FoldingContext>
  );
}
