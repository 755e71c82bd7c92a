import { type Note, SOUNDS } from "../../sound/sounds";
import type { Variant } from "../../table/model/types";

/** Two falling tones that are slightly out of tune. */
function groan(at: number, pitch: number, volume: number): Note[] {
  return [1, 1.04].map((off) => ({ at, length: 0.6, pitch: pitch * off, to: pitch * 0.7, wave: "triangle", volume }));
}

// A zombie rises after nearly every roll, so its groan is quiet.
const GROAN = groan(0, 150, 0.1);
const CHORUS = [150, 120, 180].flatMap((pitch, index) => groan(index / 5, pitch, 0.14));
const SLASH: Note[] = [0, 0.14].map((at) => ({ at, length: 0.12, pitch: 6000, to: 900, wave: "noise", volume: 0.6 }));

export const effects: Variant["effects"] = {
  zombie_rose: () => ({ sound: GROAN }),
  zombies_spread: () => ({ sound: CHORUS }),
  zombies_attacked: ({ damage }) => ({ sound: damage.some(Boolean) ? SOUNDS.danger : undefined }),
  zombies_killed: () => ({ sound: SLASH }),
};
