import "./progress.css";
import { may } from "../../../table/model/moves";
import type { Layer } from "../../extend";
import { cards } from "./looks";
import { Tapped } from "./marks";
import { moves } from "./moves";
import { PointCards } from "./PointCards";
import { prompts } from "./prompts";
import { words } from "./wording";

/** The progress cards: how they look, how they are played, and what they ask of the others. */
export const progress: Layer = {
  cards,
  moves,
  prompts,
  OverPieces: Tapped,
  Badges: PointCards,
  hints: {
    tooManyProgress: (table) => may(table, "discard_progress") && may(table, "play_") && words.playOrDiscard,
  },
};
