/** The forms in which one player proposes a trade to others. */
import { useState } from "react";
import { atMost, total } from "../../protocol/counts";
import type { Counts } from "../../protocol/types";
import { SendButton } from "../../table/actions/SendButton";
import { CardPicker, whyNotFromHand } from "../../table/cards/CardPicker";
import { useActions, useTable } from "../../table/model/context";
import { legalOf } from "../../table/model/moves";
import { nameOf } from "../../table/model/queries";
import type { FormProps, Table } from "../../table/model/types";
import { SeatCrest, Who } from "../../table/text/phrases";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { words } from "./wording";

interface Terms {
  give: Counts;
  get: Counts;
}

/** What the player gives never exceeds their hand, which may shrink while the form is open. */
function useTerms(initial: Terms) {
  const held: Counts = useTable().hand?.resources ?? {};
  const [{ give, get }, setTerms] = useState(initial);
  return [{ give: atMost(give, held), get }, setTerms] as const;
}

function TermsPickers({ terms: { give, get }, onChange }: { terms: Terms; onChange(terms: Terms): void }) {
  const table = useTable();
  const { hand, variant } = table;
  const held: Counts = hand?.resources ?? {};
  const goods = Object.keys(variant.goods);
  return (
    <div className="stack two-up">
      <CardPicker
        label={words.youGive}
        goods={goods}
        value={give}
        onChange={(cards) => onChange({ give: cards, get })}
        held={held}
        whyNot={(good) => whyNotFromHand(good, give, table) || (good in get && words.onBothSides)}
      />
      <CardPicker
        label={words.youGet}
        goods={goods}
        value={get}
        onChange={(cards) => onChange({ give, get: cards })}
        whyNot={(good) => good in give && words.onBothSides}
      />
    </div>
  );
}

/** Returns the seats that the player may address an offer to. Out of turn, there is no choice. */
function partnersOf({ seat, view }: Table): number[] {
  if (seat !== view.turn.seat) return [];
  return [...view.players.keys()].filter((other) => other !== seat && !view.players[other]?.out);
}

export function OfferTab({ close }: { close(): void }) {
  const table = useTable();
  const { play } = useActions();
  const [terms, setTerms] = useTerms({ give: {}, get: {} });
  const [leftOut, setLeftOut] = useState<readonly number[]>([]);
  const partners = partnersOf(table);
  const addressed = partners.filter((seat) => !leftOut.includes(seat));
  const to = addressed.length < partners.length ? addressed : undefined;
  const inviting = total(terms.get) === 0 && legalOf("invite_offers", table).length > 0;
  const complete = total(terms.give) > 0 && (inviting || total(terms.get) > 0);
  const lack = (!complete && words.pickBoth) || (to?.length === 0 && words.pickSomeone);

  function send() {
    play(inviting ? { type: "invite_offers", give: terms.give, to } : { type: "offer_trade", ...terms, to });
    close();
  }

  return (
    <>
      <TermsPickers terms={terms} onChange={setTerms} />
      <div className="row offer-send">
        {partners.length > 1 && (
          <fieldset className="row addressees" aria-label={words.offerTo}>
            <b>{words.to}</b>
            {partners.map((seat) => (
              <Button
                key={seat}
                repeats
                aria-label={nameOf(seat, table)}
                aria-pressed={addressed.includes(seat)}
                onClick={() =>
                  setLeftOut(leftOut.includes(seat) ? leftOut.filter((other) => other !== seat) : [...leftOut, seat])
                }
              >
                <SeatCrest seat={seat} />
                <bdi>{nameOf(seat, table)}</bdi>
              </Button>
            ))}
          </fieldset>
        )}
        <SendButton whyNot={lack} onClick={send}>
          {lack || (inviting ? words.invite : words.makeOffer)}
        </SendButton>
      </div>
    </>
  );
}

/** Starts from the current offer, with giving and getting swapped. */
export function CounterForm({ moves, close }: FormProps<{ offer: number }>) {
  const { view } = useTable();
  const { play } = useActions();
  const offer = view.offers.find(({ number }) => number === moves[0]?.offer);
  const [terms, setTerms] = useTerms({ give: { ...offer?.get }, get: { ...offer?.give } });
  if (!offer) return null;
  const complete = total(terms.give) > 0 && total(terms.get) > 0;
  return (
    <Dialog sheet title={words.counterTo(<Who seat={offer.maker} />)} onClose={close}>
      <TermsPickers terms={terms} onChange={setTerms} />
      <SendButton
        whyNot={!complete && words.pickBoth}
        onClick={() => {
          play({ type: "counter_trade", offer: offer.number, ...terms });
          close();
        }}
      >
        {complete ? words.makeCounter : words.pickBoth}
      </SendButton>
    </Dialog>
  );
}
