import { type Note, SOUNDS, tune } from "../../sound/sounds";
import type { Variant } from "../../table/model/types";

const CHATTER = tune([19, 26, 21, 29, 24], 0.06, 0.08, "square", 0.06);
const beam = (pitch: number, to: number): Note[] => [{ at: 0, length: 0.5, pitch, to, wave: "triangle", volume: 0.25 }];

export const effects: Variant["effects"] = {
  benefit_gained: () => ({ sound: CHATTER }),
  infiltrator_moved: () => ({ sound: beam(1400, 180) }),
  pirate_banished: () => ({ sound: beam(180, 1400) }),
  free_settlement_built: ({ corner }) => ({ placed: corner, sound: SOUNDS.road }),
  free_settlement_converted: ({ corner }) => ({ placed: corner, sound: SOUNDS.build }),
  special_points_bought: () => ({ sound: SOUNDS.award }),
  relief_taken: () => ({ sound: SOUNDS.trade }),
  persuasion_tried: ({ swapped }) => ({ sound: swapped ? SOUNDS.trade : undefined }),
};
