import { plus } from "../../../protocol/counts";
import type { Counts } from "../../../protocol/types";
import { whyNotFromHand } from "../../../table/cards/CardPicker";
import { CardButton, CardRow, PutBackButton } from "../../../table/cards/CardRow";
import { useTable } from "../../../table/model/context";
import { goodLook } from "../../../table/model/looks";
import type { Table } from "../../../table/model/types";
import { stockNote } from "../stockNote";
import { words } from "../wording";
import type { Terms } from "./bankDeal";

/** The player's rate with the bank, for a good that the bank takes. */
export function rateOf(good: string, { me, variant }: Table): string | undefined {
  const rates: Counts = me?.rates ?? {};
  const rate = rates[good];
  return rate ? (variant.bankRate?.(rate)?.short ?? `${rate}:1`) : undefined;
}

interface TermsRowsProps {
  terms: Terms;
  onChange(terms: Terms): void;
  /** Shows the player's rates and the bank's stock on the cards. */
  withBank?: boolean;
}

/** A good cannot be on both sides, so once it is picked in one row, its place in the other puts it back. */
export function TermsRows({ terms, onChange, withBank }: TermsRowsProps) {
  const table = useTable();
  const { give, get } = terms;
  const held: Counts = table.hand?.resources ?? {};
  const goods = Object.keys(table.variant.goods);
  const change = (side: keyof Terms, good: string, by: number) => () =>
    onChange({ ...terms, [side]: plus(terms[side], good, by) });

  function giving(good: string) {
    if (good in get) return <PutBackButton key={good} good={good} onClick={change("get", good, -1)} />;
    return (
      <CardButton
        key={good}
        good={good}
        data-give={good}
        aria-label={words.give(goodLook(good, table).name)}
        picked={-(give[good] ?? 0)}
        held={held[good] ?? 0}
        note={withBank ? rateOf(good, table) : undefined}
        whyNot={whyNotFromHand(good, give, table)}
        onClick={change("give", good, 1)}
      />
    );
  }

  function getting(good: string) {
    if (good in give) return <PutBackButton key={good} good={good} onClick={change("give", good, -1)} />;
    return (
      <CardButton
        key={good}
        good={good}
        data-want={good}
        aria-label={words.get(goodLook(good, table).name)}
        picked={get[good] ?? 0}
        note={withBank && rateOf(good, table) ? stockNote(good, table) : undefined}
        onClick={change("get", good, 1)}
      />
    );
  }

  return (
    <>
      <CardRow label={words.youGive} place="hand" tone="give" cards={give}>
        {goods.map(giving)}
      </CardRow>
      <CardRow label={words.youGet} place="above" tone="get" cards={get}>
        {goods.map(getting)}
      </CardRow>
    </>
  );
}
