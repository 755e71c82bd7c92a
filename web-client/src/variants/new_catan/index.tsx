import "./planet.css";
import classic from "../classic";
import { cards } from "../classic/looks";
import { extend } from "../variant";
import { GreenFolk, lake } from "./art";
import { benefits } from "./benefits";
import { benefitAt, colonyOf } from "./colony";
import { InfiltratorOnBoard, Piece, Tokens } from "./Marks";
import { moves } from "./moves";
import { Outposts } from "./Outposts";
import { BenefitsPanel, BoughtPoints } from "./Panel";
import { Rules } from "./Rules";
import { PointsForSale } from "./tokenArt";
import { effects, prompts, sentences } from "./wording";
import { words } from "./words";

export default extend(classic, {
  mood: {
    "--sea": "#432c8c",
    "--sea-deep": "#170f3a",
    "--shallows": "transparent",
    "--sand": "#e9dcf7",
    "--cliff": "#a58bd0",
    "--glass": "rgb(255 255 255 / 16%)",
  },
  terrains: { lake },
  cards: {
    knight: {
      ...cards.knight,
      help: "Move the robber or the infiltrator and steal a card. Three knights can earn the Largest Army.",
    },
  },
  scores: { other: { name: words.specialPoints, art: PointsForSale } },
  margin: 132,
  Backdrop: Outposts,
  UnderPieces: Tokens,
  OverPieces: InfiltratorOnBoard,
  Piece,
  describe(place, table) {
    if (colonyOf(table).free_settlements.includes(place)) return words.freeSettlement;
    const token = benefitAt(place, table);
    return token && `${benefits[token.benefit].name}: ${benefits[token.benefit].help}`;
  },
  Panel: { name: words.benefits, art: GreenFolk, Body: BenefitsPanel },
  Badges: BoughtPoints,
  Rules,
  prompts,
  sentences,
  effects,
  moves,
});
