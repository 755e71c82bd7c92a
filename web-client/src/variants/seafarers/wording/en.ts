import { counted, type Part, type Prompt, say } from "../../../wording/say";

export const en = {
  terrains: { gold: "gold field", fog: "fog", sea: "sea" },
  goldSign: "gold",
  theSea: "the sea",
  theFog: "the fog",
  bearings: {
    n: "north",
    ne: "north-east",
    e: "east",
    se: "south-east",
    s: "south",
    sw: "south-west",
    w: "west",
    nw: "north-west",
  },
  water: (water: string, bearing: string, land: string) => `${water} ${bearing} of ${land}`,
  found: { sea: "open sea", gold: "a gold field", desert: "a desert" } as Record<string, string>,

  knight: "Move the robber or the pirate, and steal a card. Three knights can earn the Largest Army.",
  roadBuilding: "Build two roads or ships for free, or one of each.",
  tradeRoute: {
    name: "Longest Trade Route",
    measure: "Trade route",
    rule: "for the longest unbroken line of roads and ships",
  },
  islands: { name: "New islands", rule: "a bonus for the first settlement on each" },
  islandPoints: "Points for new islands",
  pirate: "pirate",
  pirateObject: "pirate",
  shipOf: (owner: string) => `${owner}’s ship`,
  flagOf: (owner: string) => `${owner}’s flag on a new island`,

  ship: "Ship",
  buildShip: "Build ship",
  moveShip: "Move ship",
  sailHere: "Sail here",
  movePirate: "Pirate",
  board: (who: Part) => say`Plunder ${who}`,
  gold: "Gold",
  take: "Take",
  liftsFog: "This lifts the fog, and can’t be undone.",
  stuck: {
    already_moved: "You have already moved a ship this turn.",
    built_this_turn: "This ship was built this turn. It can move from your next turn on.",
    beside_pirate: "This ship can’t move while the pirate is beside it.",
    closed: "This ship joins two of your buildings, so it stays.",
    not_open: "Only the ship at the open end of a line can move.",
    nowhere_to_go: "This ship has nowhere to go.",
  },
  about: {
    pirate: "The pirate: no ship can be built beside it, or moved to or from there.",
    gold: "A gold field: each settlement beside it takes one resource of its owner’s choice, and each city two.",
    fog: "Fog: it lifts when a ship or a road reaches one of its corners.",
    flag: (owner: string, points: number) => `${owner} earned ${counted(points, "point")} for settling this island.`,
  },

  chart: "Sea chart",
  bonus: (points: number) => `${counted(points, "extra point")} for each new island`,
  noBonus: "New islands earn no extra points here",
  fogLeft: (hexes: number) => `${counted(hexes, "hex", "hexes")} still in the fog`,
  noFogLeft: "All the fog has lifted",
  numbersLeft: (numbers: number[]) => `Numbers: ${numbers.join(" ")}`,
  offBoard: { robber: "The robber is not on the board yet", pirate: "The pirate is not on the board yet" },

  begun: {
    ship: "Tap a lit edge for your ship",
    pickShip: "Tap the ship that you want to move",
    sailTo: "Tap the lit edge that it sails to",
  },

  prompts: {
    roadOrShip: ["Place a road or a ship beside your settlement", "is placing a road or a ship"] as Prompt,
    freePieces: (left: number): Prompt => [
      left > 1 ? `Place ${left} free roads or ships` : "Place a free road or ship",
      "is placing free roads or ships",
    ],
    rob: ["Move the robber on land, or the pirate at sea", "is moving the robber or the pirate"] as Prompt,
    gold: (count: number): Prompt => [`Gold! Pick ${counted(count, "resource")}`, "is picking resources for gold"],
  },

  log: {
    atSea: (water: Part) => say`on ${water}`,
    builtShip: (who: Part, berth: Part) => say`${who} built a ship ${berth}`,
    movedShip: (who: Part, berth: Part) => say`${who} moved a ship, which now lies ${berth}`,
    movedPirate: (who: Part, pirate: Part, water: Part) => say`${who} moved the ${pirate} to ${water}`,
    fogLifted: (who: Part, found: Part) => say`${who} found ${found} in the fog`,
    goldPicked: (who: Part, cards: Part) => say`${who} took ${cards} for gold`,
    islandSettled: (who: Part, flag: Part, points: number) =>
      say`${who} settled a new island ${flag} and earned ${counted(points, "extra point")}`,
  },

  news: {
    boarded: (who: Part) => say`${who} sent the pirate to plunder you`,
    youFound: (found: Part) => say`The fog lifts: you found ${found}`,
    yourIsland: (points: number) => `A new island! You earned ${counted(points, "extra point")}`,
  },

  hints: {
    coast: "On a coast you may start with a ship. Ships lead to the other islands.",
    gold: "Gold is worth any resource that you like.",
    pirate: "The robber stops a hex. The pirate stops ships, and robs their owner.",
    fog: "Reach a corner of the fog to lift it. New land gives you a card.",
    islands: (points: number) => `Sail on: settling a new island earns ${counted(points, "extra point")}.`,
    sail: "Once a turn, the ship at the end of a line can move for free. Tap it.",
  },
};
