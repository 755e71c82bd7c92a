/** Finds the facts of Cities & Knights in the view. */
import type { RealmViewExtra } from "../../protocol/generated";
import type { Counts } from "../../protocol/types";
import type { Table } from "../../table/model/types";

export type Realm = RealmViewExtra;
export type Holdings = Realm["holdings"][number];
export type Knight = Holdings["knights"][number];
export type TrackLevel = Holdings["tracks"][number];
export type Track = TrackLevel["track"];
export type Deck = Realm["decks"][number];
export type Hindrance = NonNullable<Knight["cannot_move"]>;

/** The level that the texts name for a track's ability. Whether a player has it is in the view. */
export const ABILITY_LEVEL = 3;

type Viewed = Pick<Table, "view">;

const NO_REALM: Realm = {
  type: "realm_view",
  barbarians: { step: 0, steps: 0, strength: 0, defence: 0, have_landed: false, catan_wins: true, singled_out: [] },
  decks: [],
  fleets: [],
  harbor_offers: [],
  holdings: [],
};

export function realmOf({ view }: Viewed): Realm {
  return view.parts?.find((part): part is Realm => part.type === "realm_view") ?? NO_REALM;
}

export function holdingsOf(seat: number | null, table: Viewed): Holdings | undefined {
  return seat === null ? undefined : realmOf(table).holdings[seat];
}

export function deckOf(track: Track, table: Viewed): Deck | undefined {
  return realmOf(table).decks.find((deck) => deck.track === track);
}

export function knightAt(corner: string, table: Viewed): (Knight & { seat: number }) | undefined {
  return realmOf(table)
    .holdings.flatMap(({ knights }, seat) => knights.map((knight) => ({ ...knight, seat })))
    .find((knight) => knight.corner === corner);
}

export type KnightState = "inactive" | "waiting" | "ready";

export function stateOf({ active, ready }: Knight): KnightState {
  return ready ? "ready" : active ? "waiting" : "inactive";
}

export function levelOf(seat: number | null, track: Track, table: Viewed): TrackLevel | undefined {
  return holdingsOf(seat, table)?.tracks.find((level) => level.track === track);
}

/** What the player's next level on a track costs. It is empty at the top. */
export function priceOf(track: Track, table: Pick<Table, "view" | "seat">): Counts {
  const commodity = deckOf(track, table)?.commodity;
  return commodity ? { [commodity]: levelOf(table.seat, track, table)?.price } : {};
}

export function isAtSea({ view }: Viewed): boolean {
  return view.parts?.some(({ type }) => type === "sea_view") ?? false;
}
