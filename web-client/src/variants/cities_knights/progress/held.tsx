/** What all can see of a player's progress cards: how many are from each deck. */
import { type Art, Transform } from "../../../art/Icon";
import type { Stat, Table } from "../../../table/model/types";
import { tracks } from "../looks";
import { holdingsOf, type Track } from "../realm";
import { words } from "../wording";
import { backs } from "./looks";

function NoCard() {
  return <rect x="-14" y="-19" width="28" height="38" rx="4" fill="#d9d2c3" transform="rotate(6)" />;
}

/** The same decks get the same art, so that it is not drawn again with every move. */
const fans = new Map<string, Art>([["", NoCard]]);

function fanOf(decks: readonly Track[]): Art {
  const Fan = () =>
    decks.map((track, index) => {
      const Back = backs[track].art;
      const offset = index - (decks.length - 1) / 2;
      return (
        <Transform key={track} x={offset * 12} turn={offset * 10} scale={decks.length > 1 ? 0.82 : 1}>
          <Back />
        </Transform>
      );
    });
  const fan = fans.get(decks.join()) ?? Fan;
  fans.set(decks.join(), fan);
  return fan;
}

export function heldCards(seat: number, table: Table): Stat {
  const held = holdingsOf(seat, table)?.tracks.filter(({ cards }) => cards > 0) ?? [];
  const byDeck = held.map(({ track, cards }) => `${tracks[track].name} ${cards}`).join(", ");
  return {
    name: byDeck ? `${words.progressCards} (${byDeck})` : words.progressCards,
    art: fanOf(held.map(({ track }) => track)),
    value: table.view.players[seat]?.development_cards ?? 0,
  };
}
