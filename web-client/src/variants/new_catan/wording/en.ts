import type { BenefitStatus } from "../../../protocol/generated";
import { counted, type Part, type Prompt, say } from "../../../wording/say";
import { capitalize } from "../../../wording/shell";

export const en = {
  lake: "lake",
  infiltrator: "infiltrator",
  infiltratorOn: (benefit: string) => `The infiltrator on ${benefit}`,
  frontier: "Frontier",
  outpost: (folk: string) => `Outpost of the ${folk}`,
  folks: { green: "Green Folk", merchants: "Merchants", scientists: "Scientists", diplomats: "Diplomats" },
  knight: "Move the robber or the infiltrator and steal a card. Three knights can earn the Largest Army.",
  specialPoints: { name: "Special points", rule: "bought from the Diplomats" },
  settlementPoints: "1 point each, and none for a free settlement",

  tokens: "Benefit tokens",
  free: "free",
  extra: (good: string) => ({
    name: `${capitalize(good)} +1`,
    help: `Whenever a roll gives you ${good}, you get one more.`,
  }),
  trade: (good: string) => ({
    name: `${capitalize(good)} 2:1`,
    help: `Trade two ${good} with the bank for any other card.`,
  }),
  benefits: {
    free_roads: { name: "Free Roads", help: "While you have an odd number of roads, the next costs just one brick." },
    free_development: {
      name: "Free Development",
      help: "While you have an odd number of development cards, played or not, the next costs just one ore.",
    },
    free_settlements: {
      name: "Free Settlements",
      help: "Pitch a free settlement for one grain. It produces, but brings no point, benefit or city until you pay a settlement’s price for it.",
    },
    short_distance: {
      name: "Short Distance",
      help: "Once a turn, pay one extra card to settle right next to a building, but not at a hex or outpost that has three. Two of your cities may never be neighbours.",
    },
    anti_pirate: {
      name: "Anti-Pirate",
      help: "Once a turn, banish the robber or the infiltrator for nothing, or pay one card to move either and steal as usual.",
    },
    immunity: {
      name: "Immunity",
      help: "You can hold four more cards safely on a 7, and the robber never steals from you. The infiltrator still does.",
    },
    helping_hand: {
      name: "A Helping Hand",
      help: "Once a turn, take a random card from a player who shows more points than you.",
    },
    relief_fund: {
      name: "Relief Fund",
      help: "When anyone’s roll, other than a 7, gives you nothing, you may swap one card with the bank.",
    },
    points_for_sale: {
      name: "Points for Sale",
      help: "Buy a point for 4 wool or, once in the game, two for 6. There are four in all, and you keep them.",
    },
    persuasion: {
      name: "Persuasion",
      help: "Once a turn, make a player swap one card with you, with a second try if they lack it. Never the same player two turns running.",
    },
  },
  status: {
    unclaimed: "unclaimed",
    ready: "ready",
    used: "used",
    waiting: "waiting",
    blocked: "blocked",
  } satisfies Record<BenefitStatus, string>,
  why: {
    unclaimed: "Build a settlement on its corner to gain it.",
    ready: "It works until the infiltrator lands on it.",
    used: "It has done all that it can for now.",
    waiting: "It starts to work once this turn is over.",
    blocked: "While the infiltrator is here it does nothing, and nobody can settle on its corner.",
  } satisfies Record<BenefitStatus, string>,
  pointsLeft: (count: number) => `Points left to buy: ${count}.`,
  panel: "Benefits",
  mine: "Your benefits",
  noneYet: "Settle beside an outpost to gain its benefit. Tap a token to see what it does.",

  items: {
    free_settlement: "Free settlement",
    special_point: "Special point",
    two_special_points: "Two special points",
  },
  aboutFreeSettlement:
    "A free settlement: it produces and blocks, but brings no point or benefit until it is converted.",
  priced: (deed: string, price: Part) => say`${deed} for ${price}`,
  convert: "Convert",
  makeSettlement: "Make it a settlement",
  settleClose: (good: Part) => say`Settle here for an extra ${good}`,
  moveInfiltrator: "Infiltrator",
  blocks: (benefit: Part) => say`The infiltrator blocks ${benefit}`,
  banish: "Banish",
  banishPirate: (pirate: Part) => say`Banish the ${pirate}`,
  movePirate: "Move a pirate",
  pay: (good: Part) => say`Pay ${good}`,
  helpingHand: "Helping Hand",
  buyPoints: "Buy points",
  onePoint: "One point",
  twoPoints: "Two points",

  passByItself: "Let the Relief Fund pass by itself",
  alwaysPass: "Always pass",
  pass: "Pass",
  persuade: "Persuade",
  swap: "Swap",
  holds: (cards: number) => counted(cards, "card"),
  missedAgain: "They had none of that either. Persuasion is used up for this turn.",
  noSwap: "No swap this time",
  nothingFor: "The bank has nothing to give for that.",

  begun: {
    freeSettlement: "Tap a lit corner for a free settlement",
    convert: "Tap the free settlement to convert",
    banish: "Pick the pirate to banish",
    movePirate: "Pick the card that you pay to move a pirate",
    helpingHand: "Pick whom to take a card from",
    buyPoints: "Pick how many points to buy",
    persuade: "Persuasion: name a player and a swap",
    persuadeAgain: "They had none. You have one more try",
  },

  prompts: {
    pirate: ["Move the robber to a hex, or the infiltrator to an outpost", "is moving a pirate"] as Prompt,
    relief: ["Relief Fund: swap a card, or pass", "may use the Relief Fund"] as Prompt,
  },

  log: {
    gained: (who: Part, benefit: Part) => say`${who} gained ${benefit}`,
    used: (who: Part, benefit: Part) => say`${who} used ${benefit}`,
    gotMore: (who: Part, good: Part, folk: Part) => say`${who} got one more ${good} from the ${folk}`,
    left: (pirate: Part) => say`The ${pirate} left the board`,
    banished: (who: Part, pirate: Part) => say`${who} banished the ${pirate}`,
    pitched: (who: Part, place: Part) => say`${who} pitched a free settlement on ${place}`,
    converted: (who: Part, place: Part) => say`${who} converted the free settlement on ${place}`,
    relieved: (who: Part, fund: Part, give: Part, get: Part) => say`${who} gave the ${fund} ${give} for ${get}`,
    bought: (who: Part, count: number, folk: Part) =>
      say`${who} bought ${count === 1 ? "a point" : "two points"} from the ${folk}`,
    persuaded: (who: Part, other: Part, give: Part, get: Part) =>
      say`${who} persuaded ${other} to give ${get} for ${give}`,
    askedInVain: (who: Part, other: Part, get: Part) => say`${who} asked ${other} for ${get} but they had none`,
  },

  hints: {
    outposts: "An outpost’s corner has less land, but a benefit. Tap a token to read it.",
    pirate: "Put the robber on a hex, or the infiltrator on an outpost to block a benefit.",
    waiting: "Your new benefit starts to work once this turn is over.",
    trade: "There are no harbours here. The bank takes three alike and any fourth card.",
  },

  plainRate: "The bank gives one card for three alike plus any fourth.",
};
