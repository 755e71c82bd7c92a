/**
 * The four peoples' faces and colours. They have their own file, so that the home page's picture loads none of the
 * game's words.
 */
import { Diplomat, GreenFolk, Merchant, Scientist } from "./art";

export const FOLK_ART = {
  green: { art: GreenFolk, color: "#4cc25a", shade: "#257a37" },
  merchants: { art: Merchant, color: "#ff9d2e", shade: "#b85f0a" },
  scientists: { art: Scientist, color: "#f0544c", shade: "#a1262a" },
  diplomats: { art: Diplomat, color: "#3f9bf5", shade: "#1c59ad" },
};
