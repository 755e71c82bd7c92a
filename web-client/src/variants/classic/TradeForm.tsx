import { useState } from "react";
import { Bank, Trade } from "../../art/cards";
import { Icon } from "../../art/Icon";
import type { Counts } from "../../protocol/types";
import { GoodCard } from "../../table/Card";
import { CardPicker } from "../../table/CardPicker";
import { entriesOf, total } from "../../table/counts";
import { goodLook, resourcesOf } from "../../table/looks";
import { legalOf } from "../../table/moves";
import { Cards } from "../../table/phrases";
import { useActions, useTable } from "../../table/table";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { words } from "./wording";

function OfferTab({ close }: { close(): void }) {
  const table = useTable();
  const { play } = useActions();
  const [give, setGive] = useState<Counts>({});
  const [get, setGet] = useState<Counts>({});
  const held: Counts = table.hand?.resources ?? {};
  const goods = Object.keys(table.variant.goods);
  const ready = total(give) > 0 && total(get) > 0;
  return (
    <>
      <div className="stack two-up">
        <CardPicker
          label={words.youGive}
          goods={goods}
          value={give}
          onChange={setGive}
          held={held}
          canAdd={(good) => !get[good] && (give[good] ?? 0) < (held[good] ?? 0)}
        />
        <CardPicker label={words.youGet} goods={goods} value={get} onChange={setGet} canAdd={(good) => !give[good]} />
      </div>
      <Button
        tone="green"
        disabled={!ready}
        onClick={() => {
          play({ type: "offer_trade", give, get });
          close();
        }}
      >
        {ready ? words.makeOffer : words.pickBoth}
      </Button>
    </>
  );
}

interface OneGoodProps {
  label: string;
  chosen: string | undefined;
  choose(good: string): void;
  open: readonly (string | undefined)[];
  name(good: string): string;
  note(good: string): string;
}

export function OneGood({ label, chosen, choose, open, name, note }: OneGoodProps) {
  return (
    <fieldset className="picker" aria-label={label}>
      <h3>{label}</h3>
      <div className="picker-row">
        {resourcesOf(useTable()).map((good) => (
          <Button
            key={good}
            className="picker-card"
            aria-label={name(good)}
            aria-pressed={good === chosen}
            disabled={!open.includes(good)}
            onClick={() => choose(good)}
          >
            <GoodCard good={good} empty={!open.includes(good)} />
            <span className="picker-note">{note(good)}</span>
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

/** The good of which a bundle has most. A game may ask for a mix. */
function mostOf(cards: Counts): string | undefined {
  return entriesOf(cards).sort(([, a], [, b]) => b - a)[0]?.[0];
}

function BankTab() {
  const table = useTable();
  const { play, explain } = useActions();
  const [give, setGive] = useState<string>();
  const [get, setGet] = useState<string>();
  const rates: Counts = table.me?.rates ?? {};
  const stock: Counts = table.view.bank;
  const trades = legalOf("trade_bank", table);
  const giving = trades.filter((move) => mostOf(move.give) === give);
  const chosen = giving.filter((move) => mostOf(move.get) === get);
  return (
    <>
      <div className="stack two-up">
        <OneGood
          label={words.youGive}
          chosen={giving.length > 0 ? give : undefined}
          choose={setGive}
          open={trades.map((move) => mostOf(move.give))}
          name={(good) => words.give(goodLook(good, table).name, rates[good] ?? 0)}
          note={(good) => `${rates[good]}:1`}
        />
        <OneGood
          label={words.youGet}
          chosen={get}
          choose={setGet}
          open={(giving.length > 0 ? giving : trades).map((move) => mostOf(move.get))}
          name={(good) => words.get(goodLook(good, table).name)}
          note={(good) => words.inBank(stock[good] ?? 0)}
        />
      </div>
      {chosen.map((move) => (
        <Button
          key={JSON.stringify(move.give)}
          tone="green"
          className="button choice"
          onClick={() => {
            play(move);
            setGet(undefined);
          }}
        >
          {words.trade} <Cards cards={move.give} /> {words.for} <Cards cards={move.get} />
        </Button>
      ))}
      {chosen.length === 0 && (
        <Button greyed onClick={() => trades.length === 0 && explain("trade_bank")}>
          {trades.length > 0 ? words.pickBoth : words.noBankTrade}
        </Button>
      )}
    </>
  );
}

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
