import { type Part, say } from "../../wording/say";

// A phone has room for about 70 characters beside Next, and 85 in a task.
export const en = {
  guide: "Guide",
  next: "Next",
  suggested: (place: string) => `Suggested: ${place}.`,
  leave: {
    title: "Leave the guide",
    text: "The game goes on without it. The rules are in the menu.",
    yes: "Play on alone",
    no: "Keep the guide",
  },

  goal: (points: number) => `Welcome! The first to ${points} points wins. You earn them by building.`,
  hexes: (good: Part, number: number) => say`Hexes yield resources. This one yields ${good} when ${number} is rolled.`,
  dots: "The more dots under a number, the more often it is rolled.",
  settle: "A settlement earns from the hexes round it. Here is a good corner: tap it and confirm.",
  placeRoad: "Add a road. It leads to where you can settle later.",
  othersPlace: "Now the others place theirs, and then you go again.",
  settleAgain: "Your second settlement gets its cards at once. Pick resources that you lack.",
  placeRoadAgain: "And one more road.",
  roll: "Every turn begins with the dice. Roll them!",
  othersPlay: "Now the others play. Their rolls pay you too.",
  production: {
    paid: (roll: number, cards: Part) => say`Each ${roll} pays everyone who has built beside it. You got ${cards}.`,
    unpaid: (roll: number) => `Each ${roll} pays everyone who has built beside it. Not you, this time.`,
    seven: "Any roll but 7 pays everyone who has built beside that number.",
  },
  hand: (gift: number) => `This is your hand. In this first game you get ${gift} of each as a gift.`,
  costs: "Cards buy things. Each of these buttons shows its price.",
  road: {
    task: (price: Part) => say`A road costs ${price}, and leads on from your own pieces. Build one here.`,
    fact: (price: Part) => say`A road costs ${price}, and leads on from your own pieces.`,
  },
  settlement: {
    task: (price: Part) => say`A settlement (${price}) is 1 point. It needs your road and no neighbour. Build it!`,
    roadFirst: "A settlement must be two edges from any other. Build another road to get there.",
    fact: (price: Part) => say`A settlement (${price}) is 1 point. It needs a road and no neighbour.`,
  },
  city: {
    task: (price: Part) => say`A city (${price}) is 2 points and earns double. Upgrade this settlement.`,
    fact: (price: Part) => say`A city (${price}) replaces a settlement: 2 points, double yield.`,
  },
  card: {
    task: "Buy a development card: a secret point, or a trick to play in a later turn.",
    fact: (price: Part) => say`A development card (${price}) is a point, or a trick for later.`,
  },
  bank: {
    task: (give: Part, get: Part) => say`Short of a card? The bank swaps: trade ${give} for ${get}.`,
    fact: (rate: number) => `Tap a card to trade it. The bank gives any one for ${rate} alike.`,
  },
  harbor: (any: number, own: number) => `Build at a harbour, and the bank asks only ${any} alike, or even ${own}.`,
  offer: {
    task: (give: Part, get: Part) => say`Players may ask less than the bank. Offer them ${give} for ${get}.`,
    fact: "In your turn you can also offer any trade to the other players.",
    waiting: "The others think it over.",
    accepted: "They like it! Pick your partner to close the deal.",
    declined: "Nobody wants it, as often happens. Withdraw your offer.",
    theirs: "An offer for you. Accept it if it helps you, or decline.",
  },
  knight: {
    task: "You began with a development card, a knight. Tap it and play it.",
    fact: "A knight is a development card that moves the robber.",
  },
  robber: "The robber blocks a hex, and steals you a card there. Send him to a rival.",
  freeRoad: "This road is free. Place it on any lit edge.",
  discard: (limit: number) => `A 7! Whoever holds more than ${limit} cards gives up half. Pick yours.`,
  seven: (limit: number) => `A 7 moves the robber too, and halves any hand of over ${limit} cards.`,
  largestArmy: "Play the most knights, at least 3, and Largest Army adds 2 points.",
  longestRoad: "The Longest Road, of at least 5 pieces, adds 2 points as well.",
  endTurn: "Roll, trade, build: that is a turn. End yours when you are done.",
  closing: "Now you know the game. Good luck!",
  playOn: "Play on",
  newGame: "New game",
};
