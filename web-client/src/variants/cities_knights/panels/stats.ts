/** The counts on a player's card, and the decks in the bank. */
import type { Stat, Table } from "../../../table/model/types";
import classic from "../../classic";
import { Helm } from "../art/knights";
import { tracks } from "../looks";
import { heldCards } from "../progress/held";
import { backs } from "../progress/looks";
import { holdingsOf, realmOf } from "../realm";
import { words } from "../wording";

export function stats(seat: number, table: Table): Stat[] {
  const player = table.view.players[seat];
  const [hand, _cards, _army, road] = classic.stats(seat, table);
  if (!player || !hand || !road) return [];
  return [
    { ...hand, name: hand.flag ? words.overLimit(player.discard_limit ?? 0) : words.handCards },
    heldCards(seat, table),
    { name: words.defence, art: Helm, value: holdingsOf(seat, table)?.defence ?? 0 },
    road,
  ];
}

export function decks(table: Table): Stat[] {
  return realmOf(table).decks.map(({ track, cards }) => ({
    name: words.deck(tracks[track].name),
    art: backs[track].art,
    value: cards,
  }));
}
