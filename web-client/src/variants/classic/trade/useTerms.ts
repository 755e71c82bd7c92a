import { useState } from "react";
import { atMost } from "../../../protocol/counts";
import type { Counts } from "../../../protocol/types";
import { keepCards, keptCards } from "../../../table/cards/usePickedCards";
import { useDraft, useTable } from "../../../table/model/context";
import type { Table } from "../../../table/model/types";
import type { Terms } from "./bankDeal";

export const NO_TERMS: Terms = { give: {}, get: {} };

const handOf = ({ hand }: Table): Counts => hand?.resources ?? {};

/** What the player gives never exceeds their hand, which may shrink while the sheet is open. */
export function useTerms(initial: Terms | (() => Terms)) {
  const table = useTable();
  const [{ give, get }, setTerms] = useState(initial);
  return [{ give: atMost(give, handOf(table)), get }, setTerms] as const;
}

/** A tap in the hand gives that card, or asks for it if the player has none. Terms that have it already are taken up. */
function firstTerms(tapped: string | undefined, table: Table): Terms {
  const kept = { give: keptCards("give", table), get: keptCards("get", table) };
  if (!tapped) return kept;
  const side = handOf(table)[tapped] ? "give" : "get";
  return tapped in kept[side] ? kept : { ...NO_TERMS, [side]: { [tapped]: 1 } };
}

/** Terms that outlast the sheet until the turn ends, so that the player can answer an offer and come back to them. */
export function useKeptTerms() {
  const table = useTable();
  const { good } = useDraft();
  const [terms, setTerms] = useTerms(() => firstTerms(good, table));

  function keep(next: Terms) {
    keepCards("give", next.give, table);
    keepCards("get", next.get, table);
    setTerms(next);
  }
  return [terms, keep] as const;
}
