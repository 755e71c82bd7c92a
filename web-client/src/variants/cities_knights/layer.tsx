import "./table.css";
import { Library } from "../../art/cards";
import type { Layer } from "../extend";
import { Merchant, Metropolis } from "./art/buildings";
import { Medal } from "./art/knights";
import { describe, Figures, PickedKnight } from "./board/marks";
import { pieces } from "./board/pieces";
import { knightMenu } from "./knights/KnightMenu";
import { goods } from "./looks";
import { moves, prompts } from "./moves";
import { Barbarians } from "./panels/Barbarians";
import { LastEvent, RedAndYellow } from "./panels/Dice";
import { decks, stats } from "./panels/stats";
import { Levels, Tracks } from "./panels/Tracks";
import { words } from "./wording";

/** The pieces, the tracks and the barbarians. The progress cards and the log's text are layers of their own. */
export const citiesKnights: Layer = {
  goods,
  scores: {
    metropolises: { ...words.scores.metropolises, art: Metropolis },
    defender: { ...words.scores.defender, art: Medal },
    point_cards: { ...words.scores.point_cards, art: Library },
    merchant: { ...words.scores.merchant, art: Merchant },
  },

  pieces,
  pieceMenu: knightMenu,
  UnderPieces: PickedKnight,
  OverPieces: Figures,
  describe,

  DicePair: RedAndYellow,
  ExtraDie: LastEvent,
  Status: Barbarians,
  Panel: { name: words.improvements, art: Metropolis, Body: Tracks },
  hasTallPanel: true,
  Badges: Levels,
  stats,
  decks,
  prompts,
  moves,
};
