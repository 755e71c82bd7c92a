/**
 * "Decline offers that I can't pay". A quick no to only those would show the player's hand, and so would silence on the
 * others. So every no is sent at the same time after its offer, whatever the reason for it.
 */
import { createContext, type ReactNode, use, useMemo, useState } from "react";
import { usePreferences } from "../../preferences/preferences";
import { covers } from "../../protocol/counts";
import { isDaily } from "../../protocol/daily";
import type { Offer } from "../../protocol/types";
import { LiveTableContext, useTable } from "../model/context";
import { legalOf } from "../model/moves";
import { awaitsMyAnswer } from "../model/offers";
import type { Table } from "../model/types";
import { AutomaticMove, setStopped, useSecondsLeft, useStopped } from "./countdowns";
import { declineDelay } from "./delays";

const occasionOf = ({ number }: Offer, { room }: Table) => `${room.code} offer ${number}`;

/** The offers that the switch will decline unless it is stopped. */
function countdownsOf(table: Table) {
  return legalOf("decline_trade", table).flatMap((move) => {
    const offer = table.view.offers.find(({ number }) => number === move.offer);
    const seconds = offer && awaitsMyAnswer(offer, table) ? declineDelay(offer, table) : undefined;
    return offer && seconds !== undefined ? [{ offer, move, seconds, occasion: occasionOf(offer, table) }] : [];
  });
}

function asIfDeclined(declined: readonly Offer[], table: Table): Table {
  const { seat, view } = table;
  if (seat === null || declined.length === 0) return table;
  const offers = view.offers.map((offer) =>
    declined.includes(offer) ? { ...offer, declined: [...offer.declined, seat] } : offer,
  );
  return { ...table, view: { ...view, offers } };
}

const DeclinesContext = createContext({ timed: [] as readonly string[], sayNo(_occasion: string) {} });

/** Its children see a no that waits for its time as given, so that they ask nothing more of the player. */
export function AutoDecline({ children }: { children: ReactNode }) {
  const table = useTable();
  // In a daily game an offer waits for its answer, and a tab that was left open must not give one.
  const autoDecline = usePreferences().autoDecline && !isDaily(table.room) && !table.isBehind;
  const stopped = useStopped();
  const [saidNo, setSaidNo] = useState<readonly string[]>([]);
  const countdowns = useMemo(() => (autoDecline ? countdownsOf(table) : []), [autoDecline, table]);
  const shown = useMemo(() => {
    const settled = countdowns.filter(
      ({ offer, occasion }) =>
        !stopped.includes(occasion) && (saidNo.includes(occasion) || !covers(table.hand?.resources ?? {}, offer.get)),
    );
    return asIfDeclined(
      settled.map(({ offer }) => offer),
      table,
    );
  }, [countdowns, stopped, saidNo, table]);

  function sayNo(occasion: string) {
    setSaidNo([...saidNo, occasion]);
    setStopped(occasion, false);
  }

  return (
    <DeclinesContext value={{ timed: countdowns.map(({ occasion }) => occasion), sayNo }}>
      {countdowns.map(({ occasion, seconds, move }) => (
        <AutomaticMove key={occasion} occasion={occasion} seconds={seconds} move={move} />
      ))}
      <LiveTableContext value={shown}>{children}</LiveTableContext>
    </DeclinesContext>
  );
}

/** An offer's countdown. It is undefined where the switch leaves the offer to the player. */
export function useDeclineCountdown(offer: Offer) {
  const occasion = occasionOf(offer, useTable());
  const { timed, sayNo } = use(DeclinesContext);
  const secondsLeft = useSecondsLeft(occasion);
  if (!timed.includes(occasion)) return undefined;
  return { secondsLeft, stop: () => setStopped(occasion, true), sayNo: () => sayNo(occasion) };
}
