/** The names and pictures of classic's things. */
import * as card from "../../art/cards";
import { Brick, Grain, Lumber, Ore, Wool } from "../../art/goods";
import { Robber } from "../../art/pieces";
import { Desert, Fields, Forest, Hills, Mountains, Pasture } from "../../art/terrain";
import type { TerrainLook } from "../../board/Island";
import type { CardLook, GoodLook, Look } from "../variant";

export const terrains = {
  forest: { name: "forest", good: "lumber", color: "#55ad5c", ground: "#3c9149", Picture: Forest },
  hills: { name: "hills", good: "brick", color: "#ee9560", ground: "#d9703f", Picture: Hills },
  pasture: { name: "pasture", good: "wool", color: "#bfe274", ground: "#9bce55", Picture: Pasture },
  fields: { name: "fields", good: "grain", color: "#fbd55a", ground: "#f0b830", Picture: Fields },
  mountains: { name: "mountains", good: "ore", color: "#bcc7d6", ground: "#98a5b9", Picture: Mountains },
  desert: { name: "desert", color: "#efd597", ground: "#e0bf7c", Picture: Desert },
} satisfies Record<string, TerrainLook>;

export const goods = {
  lumber: { name: "lumber", color: "#4aa455", art: Lumber },
  brick: { name: "brick", color: "#ec8f58", art: Brick },
  wool: { name: "wool", color: "#a9d862", art: Wool },
  grain: { name: "grain", color: "#f4c23c", art: Grain },
  ore: { name: "ore", color: "#a9b6c9", art: Ore },
} satisfies Record<string, GoodLook>;

const POINT = "Worth 1 point. It counts by itself, and stays hidden until the game ends.";

export const cards = {
  knight: {
    name: "Knight",
    help: "Move the robber and steal a card. Three knights can earn the Largest Army.",
    art: card.Knight,
    moves: ["play_knight"],
  },
  road_building: {
    name: "Road Building",
    help: "Build two roads for free.",
    art: card.RoadBuilding,
    moves: ["play_road_building"],
  },
  year_of_plenty: {
    name: "Year of Plenty",
    help: "Take any two cards from the bank.",
    art: card.YearOfPlenty,
    moves: ["play_year_of_plenty"],
  },
  monopoly: {
    name: "Monopoly",
    help: "Name a resource, and take all of it from every other player.",
    art: card.Monopoly,
    moves: ["play_monopoly"],
  },
  library: { name: "Library", help: POINT, art: card.Library },
  university: { name: "University", help: POINT, art: card.University },
  market: { name: "Market", help: POINT, art: card.Market },
  chapel: { name: "Chapel", help: POINT, art: card.Chapel },
  great_hall: { name: "Great Hall", help: POINT, art: card.GreatHall },
} satisfies Record<string, CardLook>;

export const awards = {
  longest_road: { name: "Longest Road", art: card.RoadBuilding },
  largest_army: { name: "Largest Army", art: card.Knight },
} satisfies Record<string, Look>;

export const robber: Look = { name: "robber", art: Robber };
