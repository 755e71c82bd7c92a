import { type Note, SOUNDS, tune } from "../../sound/sounds";
import type { Flight, Variant } from "../../table/model/types";

const CHATTER = tune([19, 26, 21, 29, 24], 0.06, 0.08, "square", 0.06);
const beam = (pitch: number, to: number): Note[] => [{ at: 0, length: 0.5, pitch, to, wave: "triangle", volume: 0.25 }];

function swap(seat: number, other: Flight["to"], give: string, get: string): Flight[] {
  return [
    { from: seat, to: other, cards: { [give]: 1 } },
    { from: other, to: seat, cards: { [get]: 1 } },
  ];
}

export const effects: Variant["effects"] = {
  benefit_gained: () => ({ sound: CHATTER }),
  green_folk_gave: ({ seat, resource }) => ({ flights: [{ from: "bank", to: seat, cards: { [resource]: 1 } }] }),
  infiltrator_moved: () => ({ sound: beam(1400, 180) }),
  pirate_banished: () => ({ sound: beam(180, 1400) }),
  free_settlement_built: ({ corner }) => ({ placed: corner, sound: SOUNDS.road }),
  free_settlement_converted: ({ corner }) => ({ placed: corner, sound: SOUNDS.build }),
  special_points_bought: () => ({ sound: SOUNDS.award }),
  relief_taken: ({ seat, give, get }) => ({ sound: SOUNDS.trade, flights: swap(seat, "bank", give, get) }),
  persuasion_tried: ({ seat, opponent, give, get, swapped }) =>
    swapped ? { sound: SOUNDS.trade, flights: swap(seat, opponent, give, get) } : {},
};
