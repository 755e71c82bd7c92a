import "./trade.css";
import { useState } from "react";
import { Icon } from "../../../art/Icon";
import { total } from "../../../protocol/counts";
import { SendButton } from "../../../table/actions/SendButton";
import { useActions, useTable } from "../../../table/model/context";
import { handTypes, leadsTo, legalOf, lookOf, movesBehind } from "../../../table/model/moves";
import { WaitingOffersButton } from "../../../table/offers/OffersToggle";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { words } from "../wording";
import { Addressees, AddresseesButton, partnersOf } from "./Addressees";
import { BankButton } from "./BankButton";
import type { Terms } from "./bankDeal";
import { TermsRows } from "./TermsRows";
import { NO_TERMS, useKeptTerms } from "./useTerms";

/** With nothing wanted, it asks the others what they would offer. */
function OfferButton({ terms, to, done }: { terms: Terms; to: number[] | undefined; done(): void }) {
  const table = useTable();
  const { play, explain } = useActions();
  const mayOffer = legalOf("offer_trade", table).length > 0;
  const giving = total(terms.give) > 0;
  const inviting = giving && total(terms.get) === 0 && legalOf("invite_offers", table).length > 0;
  const complete = inviting || (giving && total(terms.get) > 0);

  function send() {
    if (!mayOffer) return explain("offer_trade");
    play(inviting ? { type: "invite_offers", give: terms.give, to } : { type: "offer_trade", ...terms, to });
    done();
  }

  return (
    <SendButton
      className="button offer-button"
      data-move={inviting ? "invite_offers" : "offer_trade"}
      tone={inviting ? "gold" : "green"}
      greyed={!mayOffer}
      whyNot={mayOffer && ((!complete && words.pickBoth) || (to?.length === 0 && words.pickSomeone))}
      onClick={send}
    >
      {inviting ? words.invite : words.makeOffer}
    </SendButton>
  );
}

/** Hands the picked card on to another form that begins with one, such as that of a gift. */
function HandOnButton({ type, good }: { type: string; good: string | undefined }) {
  const table = useTable();
  const { start } = useActions();
  const { name, art } = lookOf(type, table.variant);
  return (
    <Button tone="gold" greyed={movesBehind(type, table).length === 0} onClick={() => start(type, good)}>
      <Icon art={art} /> {name}
    </Button>
  );
}

/** One sheet for trading with the players and with the bank. */
export function TradeSheet({ close }: { close(): void }) {
  const table = useTable();
  const [terms, setTerms] = useKeptTerms();
  const [leftOut, setLeftOut] = useState<readonly number[]>([]);
  const [addressing, setAddressing] = useState(false);
  const partners = legalOf("offer_trade", table).length > 0 ? partnersOf(table) : [];
  const to = leftOut.length > 0 ? partners.filter((seat) => !leftOut.includes(seat)) : undefined;
  const types = handTypes(table);
  const otherForms = types.filter((type) => !leadsTo("trade_bank", type, table.variant));

  function done() {
    setTerms(NO_TERMS);
    close();
  }

  function setAside() {
    setTerms(terms);
    close();
  }

  return (
    <Dialog sheet docked title={words.trade} className="card-form" onClose={done}>
      {addressing ? (
        <Addressees leftOut={leftOut} onChange={setLeftOut} />
      ) : (
        <TermsRows terms={terms} onChange={setTerms} withBank />
      )}
      <div className="form-buttons">
        <WaitingOffersButton onClick={setAside} />
        {partners.length > 1 && (
          <AddresseesButton to={to} aria-expanded={addressing} onClick={() => setAddressing(!addressing)} />
        )}
        {otherForms.map((type) => (
          <HandOnButton key={type} type={type} good={Object.keys(terms.give)[0]} />
        ))}
        {otherForms.length === 0 && types.includes("offer_trade") && <OfferButton terms={terms} to={to} done={done} />}
        <BankButton terms={terms} done={done} />
      </div>
    </Dialog>
  );
}
