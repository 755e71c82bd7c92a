import { useState } from "react";
import { Bank, Trade } from "../../art/cards";
import { Icon } from "../../art/Icon";
import { useActions, useTable } from "../../table/model/context";
import { legalOf } from "../../table/model/moves";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { BankTab } from "./BankTab";
import { OfferTab } from "./offerForms";
import { words } from "./wording";

export function TradeForm({ close }: { close(): void }) {
  const table = useTable();
  const { explain } = useActions();
  const mayOffer = legalOf("offer_trade", table).length > 0;
  const [withBank, setWithBank] = useState(!mayOffer);
  const offering = mayOffer && !withBank;
  const tabs = (
    <div className="row tabs">
      <Button
        aria-pressed={offering}
        greyed={!mayOffer}
        onClick={() => (mayOffer ? setWithBank(false) : explain("offer_trade"))}
      >
        <Icon art={Trade} /> {words.withPlayers}
      </Button>
      <Button aria-pressed={!offering} onClick={() => setWithBank(true)}>
        <Icon art={Bank} /> {words.withBank}
      </Button>
    </div>
  );
  return (
    <Dialog sheet title={words.trade} tools={table.view.players.length > 1 && tabs} onClose={close}>
      {offering ? <OfferTab close={close} /> : <BankTab />}
    </Dialog>
  );
}
