import { DevelopmentCard, Library } from "../../art/cards";
import { DicePair } from "../../art/Die";
import { ResourceCards } from "../../art/goods";
import { City, paintOf, Settlement } from "../../art/pieces";
import { PlacedPiece } from "../../board/Piece";
import { awardLook } from "../../table/model/looks";
import type { Stat, Table, Variant } from "../../table/model/types";
import { effects } from "./effects";
import { flights } from "./flights";
import { headlines } from "./headlines";
import { hints } from "./hints";
import { endings, prompts, sentences } from "./logText";
import { awards, cards, goods, robber, terrains } from "./looks";
import { moves } from "./moves";
import { Nugget, SpecialRuleMarks } from "./specialRules";
import { words } from "./wording";

function stats(seat: number, table: Table): Stat[] {
  const player = table.view.players[seat];
  if (!player) return [];
  const { resource_cards: held, discard_limit: limit = held } = player;
  function towards(award: "largest_army" | "longest_road", value: number): Stat {
    const { name, art, measure = name } = awardLook(award, table);
    return table.view[award] === seat
      ? { name: words.holding(measure, name), art, value, flag: "award" }
      : { name: measure, art, value };
  }
  return [
    held > limit
      ? { name: words.overLimit(limit), art: ResourceCards, value: held, flag: "danger" }
      : { name: words.resourceCards, art: ResourceCards, value: held },
    { name: words.developmentCards, art: DevelopmentCard, value: player.development_cards },
    towards("largest_army", player.knights),
    towards("longest_road", player.road_length),
    ...(player.gold ? [{ name: words.gold, art: Nugget, value: player.gold }] : []),
  ];
}

const plain = paintOf(undefined);

const classic: Variant = {
  theme: {},
  terrains,
  goods,
  cards,
  awards,
  scores: {
    settlements: { ...words.scores.settlements, art: () => <Settlement paint={plain} /> },
    cities: { ...words.scores.cities, art: () => <City paint={plain} /> },
    cards: { ...words.scores.cards, art: Library },
    other: { ...words.scores.other, art: Nugget },
  },
  scored: true,
  robber,
  margin: 42,
  UnderPieces: SpecialRuleMarks,
  Piece: PlacedPiece,
  idle: ({ at }, { view }) => at === view.board.robber,
  DicePair,
  stats,
  prompts,
  sentences,
  headlines,
  effects,
  flights,
  moves,
  endings,
  hints,
};

export default classic;
