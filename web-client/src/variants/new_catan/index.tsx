import "./planet.css";
import classic from "../classic";
import { cards } from "../classic/looks";
import { extend } from "../extend";
import { GreenFolk, lake } from "./art";
import { benefits } from "./benefits";
import { benefitAt, colonyOf } from "./colony";
import { effects } from "./effects";
import { headlines } from "./headlines";
import { hints, prompts, sentences } from "./logText";
import { Gaps, InfiltratorOnBoard, Piece } from "./Marks";
import { moves } from "./moves";
import { Outposts } from "./Outposts";
import { BenefitsPanel, BoughtPoints } from "./Panel";
import { Tokens } from "./Tokens";
import { PointsForSale } from "./tokenArt";
import { words } from "./wording";

/** The view counts three alike and any fourth card as four. */
const PLAIN_RATE = 4;

function Coast() {
  return (
    <>
      <Gaps />
      <Tokens />
    </>
  );
}

export default extend(classic, {
  theme: {
    "--sea": "#432c8c",
    "--sea-deep": "#170f3a",
    "--shallows": "transparent",
    "--sand": "#e9dcf7",
    "--cliff": "#a58bd0",
    "--glass": "rgb(255 255 255 / 16%)",
  },
  terrains: { lake: { ...lake, name: words.lake } },
  cards: { knight: { ...cards.knight, help: words.knight } },
  scores: {
    ...(classic.scores.settlements && { settlements: { ...classic.scores.settlements, rule: words.settlementPoints } }),
    other: { ...words.specialPoints, art: PointsForSale },
  },
  bankRate: (rate) => (rate === PLAIN_RATE ? { short: "(3+1):1", help: words.plainRate } : undefined),
  margin: 108,
  Backdrop: Outposts,
  UnderPieces: Coast,
  OverPieces: InfiltratorOnBoard,
  Piece,
  describe(place, table) {
    if (colonyOf(table).free_settlements.includes(place)) return words.aboutFreeSettlement;
    const token = benefitAt(place, table);
    return token && `${benefits[token.benefit].name}: ${benefits[token.benefit].help}`;
  },
  Panel: { name: words.panel, art: GreenFolk, Body: BenefitsPanel },
  Badges: BoughtPoints,
  prompts,
  sentences,
  headlines,
  effects,
  moves,
  hints,
});
