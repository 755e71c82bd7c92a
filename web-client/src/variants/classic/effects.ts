import { total } from "../../protocol/counts";
import { SOUNDS } from "../../sound/sounds";
import { isRefused } from "../../table/model/queries";
import type { Variant } from "../../table/model/types";

export const effects: Variant["effects"] = {
  rolled: ({ dice }) => ({ dice, glow: [], sound: SOUNDS.dice }),
  produced: ({ hexes, gains }, table) => ({
    glow: hexes,
    sound: table.seat !== null && total(gains[table.seat]) > 0 ? SOUNDS.cards : undefined,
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
  bank_traded: () => ({ sound: SOUNDS.trade }),
  traded: () => ({ sound: SOUNDS.trade }),
};
