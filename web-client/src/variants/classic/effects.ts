import { hexesAt } from "../../board/geometry";
import { entriesOf, total } from "../../protocol/counts";
import { SOUNDS } from "../../sound/sounds";
import { terrainLook } from "../../table/model/looks";
import { isRefused } from "../../table/model/queries";
import type { Table, Variant } from "../../table/model/types";

const FACE_DOWN = "card";

/** Of the hexes that produced, one that could have given this seat this good. */
function sourceOf(good: string, seat: number, hexes: readonly string[], table: Table): string {
  const { settlements = [], cities = [] } = table.view.players[seat] ?? {};
  const beside = [...settlements, ...cities].flatMap(hexesAt);
  const source = table.view.board.hexes.find(
    ({ at, terrain }) => hexes.includes(at) && beside.includes(at) && terrainLook(terrain, table).good === good,
  );
  return source?.at ?? "bank";
}

export const effects: Variant["effects"] = {
  rolled: ({ dice }) => ({ dice, glow: [], sound: SOUNDS.dice }),
  produced: ({ hexes, gains }, table) => ({
    glow: hexes,
    sound: table.seat !== null && total(gains[table.seat]) > 0 ? SOUNDS.cards : undefined,
    flights: gains.flatMap((cards, seat) =>
      entriesOf(cards).map(([good, count]) => ({
        from: sourceOf(good, seat, hexes, table),
        to: seat,
        cards: { [good]: count },
      })),
    ),
  }),
  road_built: ({ edge }) => ({ placed: edge, sound: SOUNDS.road }),
  settlement_built: ({ corner }) => ({ placed: corner, sound: SOUNDS.build }),
  city_built: ({ corner }) => ({ placed: corner, sound: SOUNDS.build }),
  road_lost: () => ({ sound: SOUNDS.crash }),
  building_lost: () => ({ sound: SOUNDS.crash }),
  city_reduced: () => ({ sound: SOUNDS.crash }),
  robber_moved: () => ({ sound: SOUNDS.danger }),
  card_bought: () => ({ sound: SOUNDS.cards }),
  card_played: () => ({ sound: SOUNDS.magic }),
  award_moved: ({ to }) => ({ sound: to === undefined ? undefined : SOUNDS.award }),
  offered: ({ seat, to }, table) => ({
    sound: to.some((other) => other === table.seat) && !isRefused(seat, table) ? SOUNDS.offer : undefined,
  }),
  game_over: ({ winners }, { seat }) => ({ sound: seat === null || winners.includes(seat) ? SOUNDS.win : SOUNDS.lose }),
  took: ({ seat, cards }) => ({ flights: [{ from: "bank", to: seat, cards }] }),
  discarded: ({ seat, cards }) => ({ flights: [{ from: seat, to: "bank", cards }] }),
  stole: ({ seat, victim, resource }) => ({
    flights: [{ from: victim, to: seat, cards: { [resource ?? FACE_DOWN]: 1 } }],
  }),
  monopolised: ({ seat, resource, taken }) => ({
    flights: taken.map((count, from) => ({ from, to: seat, cards: { [resource]: count } })),
  }),
  bank_traded: ({ seat, give, get }) => ({
    sound: SOUNDS.trade,
    flights: [
      { from: seat, to: "bank", cards: give },
      { from: "bank", to: seat, cards: get },
    ],
  }),
  traded: ({ seat, with: partner, give, get }) => ({
    sound: SOUNDS.trade,
    flights: [
      { from: seat, to: partner, cards: give },
      { from: partner, to: seat, cards: get },
    ],
  }),
};
