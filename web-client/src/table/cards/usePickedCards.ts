import { useState } from "react";
import { readStoredJson, writeStored } from "../../browser/storage";
import type { Counts } from "../../protocol/types";
import { useTable } from "../model/context";

const KEY = "table.picked";

function storedFor(occasion: string): Counts {
  const stored = readStoredJson(KEY);
  const cards = stored.occasion === occasion ? Object.entries(stored.cards ?? {}) : [];
  return Object.fromEntries(cards.filter(([, count]) => Number.isInteger(count) && count > 0));
}

/**
 * The cards that are picked for a move. They outlast a reload, a pause and the form's closing, until the turn ends.
 * Picks that no longer `fit` are dropped.
 */
export function usePickedCards(type: string, fit: (cards: Counts) => boolean) {
  const { room, seat, view } = useTable();
  const occasion = `${room.code} ${seat} ${view.turn.number} ${type}`;
  const [cards, setCards] = useState(() => storedFor(occasion));

  function pick(cards: Counts) {
    writeStored(KEY, JSON.stringify({ occasion, cards }));
    setCards(cards);
  }
  const picked: Counts = fit(cards) ? cards : {};
  return [picked, pick] as const;
}
