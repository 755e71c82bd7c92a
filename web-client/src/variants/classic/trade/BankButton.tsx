import { Bank } from "../../../art/cards";
import { Arrow } from "../../../art/glyphs";
import { Icon } from "../../../art/Icon";
import { entriesOf, total } from "../../../protocol/counts";
import type { Counts } from "../../../protocol/types";
import { SendButton } from "../../../table/actions/SendButton";
import { Bundle } from "../../../table/cards/Card";
import { useActions, useTable } from "../../../table/model/context";
import { goodLook } from "../../../table/model/looks";
import { legalOf } from "../../../table/model/moves";
import type { Table } from "../../../table/model/types";
import { cardsInWords } from "../../../table/text/phrases";
import { words } from "../wording";
import { bankDeal, type Deal, mostOf, type Terms } from "./bankDeal";
import { rateOf } from "./TermsRows";

/** Returns the deal that these terms come to, or the reason why there is none. Some trade with the bank must be legal. */
function dealOrReason(terms: Terms, table: Table): Deal | string {
  const { give, get } = terms;
  if (total(give) === 0 || total(get) === 0) return words.pickBoth;
  const nameOf = (good: string) => goodLook(good, table).name;
  const foreign = Object.keys({ ...give, ...get }).find((good) => !rateOf(good, table));
  if (foreign) return words.bankRefuses(nameOf(foreign));

  const legal = legalOf("trade_bank", table);
  const deal = bankDeal(terms, legal, table.hand?.resources ?? {});
  // A shortage is named only for a deal that the hand could pay, or asking for more and more would count a hidden bank.
  const stock: Counts = table.view.bank;
  const [scarce] = entriesOf(get).find(([good, count]) => (deal ? count : 1) > (stock[good] ?? 0)) ?? [];
  if (scarce) return words.bankIsShort(nameOf(scarce));
  if (deal) return deal;

  const rates: Counts = table.me?.rates ?? {};
  const short = Object.keys(give).find((good) => legal.every((trade) => mostOf(trade.give) !== good));
  const reason = short ? words.belowRate(nameOf(short), rateOf(short, table) ?? "") : words.notAtYourRates;
  const help = table.variant.bankRate?.(rates[short ?? mostOf(give)] ?? 0)?.help;
  return help ? `${reason} ${help}` : reason;
}

/** Shows what the picked cards come to at the player's rates, and makes all those trades at once. */
export function BankButton({ terms, done }: { terms: Terms; done(): void }) {
  const table = useTable();
  const { play, explain } = useActions();
  const found = legalOf("trade_bank", table).length > 0 ? dealOrReason(terms, table) : undefined;
  const deal = typeof found === "object" ? found : undefined;

  function send() {
    const [first, ...more] = deal?.trades ?? [];
    if (!first) return explain("trade_bank");
    play(first, ...more);
    done();
  }

  return (
    <SendButton
      className="button bank-button whole-line"
      data-move="trade_bank"
      aria-label={deal ? words.bankDeal(cardsInWords(deal.give, table), cardsInWords(deal.get, table)) : undefined}
      greyed={!deal}
      whyNot={typeof found === "string" && found}
      onClick={send}
    >
      <span>
        {!deal && <Icon art={Bank} />} {words.withBank}
      </span>
      {deal && (
        <span className="bank-terms">
          <Bundle cards={deal.give} />
          <Icon art={Arrow} />
          <Bundle cards={deal.get} />
        </span>
      )}
    </SendButton>
  );
}
