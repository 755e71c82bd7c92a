/** The names and pictures of classic's things. */
import * as card from "../../art/cards";
import { Brick, Grain, Lumber, Ore, Wool } from "../../art/goods";
import { Robber } from "../../art/pieces";
import { Desert, Fields, Forest, Hills, Mountains, Pasture } from "../../art/terrain";
import type { TerrainLook } from "../../board/Island";
import type { AwardLook, CardLook, FigureLook, GoodLook } from "../../table/model/types";
import { words } from "./wording";

export const terrains = {
  forest: { name: words.terrains.forest, good: "lumber", color: "#55ad5c", ground: "#3c9149", Picture: Forest },
  hills: { name: words.terrains.hills, good: "brick", color: "#ee9560", ground: "#d9703f", Picture: Hills },
  pasture: { name: words.terrains.pasture, good: "wool", color: "#bfe274", ground: "#9bce55", Picture: Pasture },
  fields: { name: words.terrains.fields, good: "grain", color: "#fbd55a", ground: "#f0b830", Picture: Fields },
  mountains: { name: words.terrains.mountains, good: "ore", color: "#bcc7d6", ground: "#98a5b9", Picture: Mountains },
  desert: { name: words.terrains.desert, color: "#efd597", ground: "#e0bf7c", Picture: Desert },
} satisfies Record<string, TerrainLook>;

export const goods = {
  lumber: { name: words.goods.lumber, color: "#4aa455", art: Lumber },
  brick: { name: words.goods.brick, color: "#ec8f58", art: Brick },
  wool: { name: words.goods.wool, color: "#a9d862", art: Wool },
  grain: { name: words.goods.grain, color: "#f4c23c", art: Grain },
  ore: { name: words.goods.ore, color: "#a9b6c9", art: Ore },
} satisfies Record<string, GoodLook>;

export const cards = {
  knight: { ...words.cards.knight, art: card.Knight, moves: ["play_knight"] },
  road_building: { ...words.cards.road_building, art: card.RoadBuilding, moves: ["play_road_building"] },
  year_of_plenty: { ...words.cards.year_of_plenty, art: card.YearOfPlenty, moves: ["play_year_of_plenty"] },
  monopoly: { ...words.cards.monopoly, art: card.Monopoly, moves: ["play_monopoly"] },
  library: { name: words.pointCards.library, help: words.pointCard, art: card.Library },
  university: { name: words.pointCards.university, help: words.pointCard, art: card.University },
  market: { name: words.pointCards.market, help: words.pointCard, art: card.Market },
  chapel: { name: words.pointCards.chapel, help: words.pointCard, art: card.Chapel },
  great_hall: { name: words.pointCards.great_hall, help: words.pointCard, art: card.GreatHall },
} satisfies Record<string, CardLook>;

export const awards = {
  longest_road: { ...words.awards.longest_road, measure: words.roadLength, art: card.RoadBuilding },
  largest_army: { ...words.awards.largest_army, measure: words.knights, art: card.Knight },
} satisfies Record<string, AwardLook>;

export const robber: FigureLook = { name: words.robber, art: Robber };
