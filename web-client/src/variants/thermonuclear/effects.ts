import { type Note, SOUNDS, tune } from "../../sound/sounds";
import type { Variant } from "../../table/model/types";

const SIREN: Note[] = [0, 1.1].flatMap((at) => [
  { at, length: 0.6, pitch: 330, to: 620, wave: "triangle", volume: 0.22 },
  { at: at + 0.5, length: 0.7, pitch: 620, to: 330, wave: "triangle", volume: 0.22 },
]);
const LAUNCH: Note[] = [{ at: 0, length: 0.9, pitch: 300, to: 3600, wave: "noise", volume: 0.7 }];
const BLAST: Note[] = [
  { at: 0, length: 1.8, pitch: 900, to: 50, wave: "noise", volume: 1 },
  { at: 0, length: 1.4, pitch: 90, to: 28, wave: "sine", volume: 0.6 },
];
const SURF: Note[] = [0.6, 1.5].map((at) => ({ at, length: 1.4, pitch: 400, to: 1800, wave: "noise", volume: 0.6 }));
const BUGLE = tune([-2, -2, 3, 7, 3, 10], 0.12, 0.22, "square", 0.07);

export const effects: Variant["effects"] = {
  armageddon_began: () => ({ sound: SIREN }),
  missile_bought: () => ({ sound: SOUNDS.cards }),
  missile_launched: () => ({ sound: LAUNCH }),
  missile_struck: () => ({ sound: BLAST }),
  hex_cleaned_up: () => ({ sound: SOUNDS.magic }),
  coast_flooded: () => ({ sound: SURF }),
  wrath_struck: () => ({ sound: SOUNDS.crash }),
  terrorist_moved: () => ({ sound: SOUNDS.danger }),
  victory_declared: () => ({ sound: BUGLE }),
};
