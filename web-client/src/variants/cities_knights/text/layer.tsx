import type { Layer } from "../../extend";
import { effects, flights } from "./effects";
import { headlines } from "./headlines";
import { hints } from "./hints";
import { sentences } from "./sentences";

/** How the game is told: its log, news, sounds and hints. */
export const text: Layer = {
  sentences,
  headlines,
  keyEvents: ["barbarians_attacked", "metropolis_moved"],
  effects,
  flights,
  formerHexes: (event) => (event.type === "numbers_swapped" ? event.tiles : []),
  hints,
};
