import { useState } from "react";
import { readStoredJson, writeStored } from "../../browser/storage";
import type { Counts } from "../../protocol/types";
import { useTable } from "../model/context";
import type { Table } from "../model/types";

const occasionOf = ({ room, seat, view }: Table) => `${room.code} ${seat} ${view.turn.number}`;

/** Stores some picked cards under a name, until the turn ends. */
export function keepCards(name: string, cards: Counts, table: Table) {
  writeStored(`table.picked.${name}`, JSON.stringify({ occasion: occasionOf(table), cards }));
}

export function keptCards(name: string, table: Table): Counts {
  const stored = readStoredJson(`table.picked.${name}`);
  const cards = stored.occasion === occasionOf(table) ? Object.entries(stored.cards ?? {}) : [];
  return Object.fromEntries(cards.filter(([, count]) => Number.isInteger(count) && count > 0));
}

/**
 * The cards that are picked for a move. They outlast a reload, a pause and the form's closing, until the turn ends.
 * Picks that no longer `fit` are dropped.
 */
export function usePickedCards(type: string, fit: (cards: Counts) => boolean) {
  const table = useTable();
  const [cards, setCards] = useState(() => keptCards(type, table));

  function pick(cards: Counts) {
    keepCards(type, cards, table);
    setCards(cards);
  }
  const picked: Counts = fit(cards) ? cards : {};
  return [picked, pick] as const;
}
