import { useState } from "react";
import { Cross, Plus } from "../../art/glyphs";
import { Icon } from "../../art/Icon";
import { covers, entriesOf, sumOf } from "../../protocol/counts";
import type { TradeBankMove } from "../../protocol/generated";
import type { Counts } from "../../protocol/types";
import { SendButton } from "../../table/actions/SendButton";
import { useActions, useTable } from "../../table/model/context";
import { goodLook } from "../../table/model/looks";
import { legalOf } from "../../table/model/moves";
import type { Table } from "../../table/model/types";
import { Cards } from "../../table/text/phrases";
import { Button, IconButton } from "../../ui/Button";
import { GoodPicker } from "./GoodPicker";
import { words } from "./wording";

type Trades = readonly TradeBankMove[];

/** Returns the good that a bundle has most of. Some games ask for a mix of goods in a bank trade. */
function mostOf(cards: Counts): string | undefined {
  return entriesOf(cards).sort(([, a], [, b]) => b - a)[0]?.[0];
}

const side = (trades: Trades, which: "give" | "get") => sumOf(trades.map((trade) => trade[which]));

function areAffordable(trades: Trades, { hand, view }: Table): boolean {
  return covers(hand?.resources ?? {}, side(trades, "give")) && covers(view.bank, side(trades, "get"));
}

function Terms({ trades }: { trades: Trades }) {
  return (
    <>
      <Cards cards={side(trades, "give")} /> {words.for} <Cards cards={side(trades, "get")} />
    </>
  );
}

/** Trades can be put in a basket, and are then made all at once. */
export function BankTab() {
  const table = useTable();
  const { play, explain } = useActions();
  const [give, setGive] = useState<string>();
  const [get, setGet] = useState<string>();
  const [basket, setBasket] = useState<Trades>([]);
  if (!areAffordable(basket, table)) setBasket([]);

  const rates: Counts = table.me?.rates ?? {};
  const stock: Counts = table.view.bank;
  const possibleAfter = (earlier: Trades) =>
    legalOf("trade_bank", table).filter((move) => areAffordable([...earlier, move], table));
  const trades = possibleAfter(basket);
  const giving = trades.filter((move) => mostOf(move.give) === give);
  const chosen = giving.filter((move) => mostOf(move.get) === get);
  const deals = chosen.length === 0 && basket.length > 0 ? [basket] : chosen.map((move) => [...basket, move]);

  const nameOf = (good: string) => goodLook(good, table).name;
  const specialRate = (good: string) => table.variant.bankRate?.(rates[good] ?? 0);
  const rateOf = (good: string) => specialRate(good)?.short ?? `${rates[good]}:1`;
  const help = Object.keys(rates).map(specialRate).find(Boolean)?.help;

  function whyNotGet(good: string) {
    if ((giving.length > 0 ? giving : trades).some((move) => mostOf(move.get) === good)) return false;
    if (trades.length === 0) return words.nothingToPayWith;
    return (stock[good] ?? 0) > (side(basket, "get")[good] ?? 0) ? words.onBothSides : words.bankLacks(nameOf(good));
  }

  function keep(deal: Trades) {
    setBasket(deal);
    setGet(undefined);
  }

  function trade([first, ...more]: Trades) {
    if (first) play(first, ...more);
    keep([]);
  }

  return (
    <>
      <div className="stack two-up">
        <GoodPicker
          label={words.youGive}
          chosen={giving.length > 0 ? give : undefined}
          choose={setGive}
          whyNot={(good) =>
            trades.every((move) => mostOf(move.give) !== good) && words.belowRate(nameOf(good), rateOf(good))
          }
          name={(good) => words.give(nameOf(good), rateOf(good))}
          note={rateOf}
          held={table.hand?.resources}
        />
        <GoodPicker
          label={words.youGet}
          chosen={get}
          choose={setGet}
          whyNot={whyNotGet}
          name={(good) => words.get(nameOf(good))}
          note={(good) => words.inBank(stock[good] ?? 0)}
        />
      </div>
      {deals.map((deal) => (
        <div key={JSON.stringify(side(deal, "give"))} className="row">
          {basket.length > 0 && <IconButton art={Cross} label={words.startOver} onClick={() => keep([])} />}
          <SendButton className="button choice grow" onClick={() => trade(deal)}>
            <span>
              {words.swap} <Terms trades={deal} />
            </span>
          </SendButton>
          {deal !== basket && possibleAfter(deal).length > 0 && (
            <Button aria-label={words.addAnother} onClick={() => keep(deal)}>
              <Icon art={Plus} /> {words.another}
            </Button>
          )}
        </div>
      ))}
      {deals.length === 0 && help && <p className="hint">{help}</p>}
      {deals.length === 0 && (
        <Button greyed whyNot={trades.length > 0 && words.pickBoth} onClick={() => explain("trade_bank")}>
          {trades.length > 0 ? words.pickBoth : words.noBankTrade}
        </Button>
      )}
    </>
  );
}
