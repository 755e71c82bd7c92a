import { counted, type Part, type Prompt, say } from "../../../wording/say";

export const en = {
  starship: "starship",
  horseman: "Horseman",
  theHorseman: "The Horseman",
  disasters: { lumber: "Blight", brick: "Flood", grain: "Famine", wool: "Disease", ore: "Cave-in" },
  disaster: "Disaster",
  omens: { harbors: "Harbours fail", collapse: "Collapse", end: "The end" },
  manual: "The starship can't leave without it. Play it at any time on your turn, even straight after buying it.",
  blank: "Of no use to people who are leaving.",
  buyCard: "Draw the top development card. The Library and the University are in this deck.",

  round: (round: number, last: number) => `Round ${round}/${last}`,
  dueIn: (rounds: number) => (rounds === 1 ? "next round" : `in ${rounds} rounds`),
  endsIn: (rounds: number) => `after ${rounds === 1 ? "this round" : counted(rounds, "round")}`,
  dueAfter: (round: number, omens: string) => `After round ${round}: ${omens}`,
  dueAt: (round: number, omens: string) => `Round ${round}: ${omens}`,
  strikesNext: (good: Part) => say`strikes the next ${good}`,
  threatens: (disaster: string, place: string) => `${disaster} threatens ${place}`,
  collapsed: (place: string) => `Collapsed: ${place}`,
  aboutShip: (size: number) => `The starship. Build a city beside it, then stock ${size} of each resource.`,
  aboutCollapse: "This hex has collapsed, and will never produce again.",
  aboutDisaster: (disaster: string, good: string) =>
    `${disaster}: the next ${good} hex whose number is rolled produces nothing.`,

  checklist: "Starship",
  holds: "Holds",
  hold: (good: string, stocked: boolean) => `${good}: ${stocked ? "stocked" : "not stocked"}`,
  done: "Done",
  cityAtShip: "City at the ship",
  roadsJoined: "Roads joined",
  notFound: "not found",
  notPlayed: "not played",
  onlyYourCards: "Hands are closed: these counts are yours alone.",
  handsClosed: "Hands are closed.",
  enoughFor: (who: Part, good: Part) => say`${who} has enough ${good}.`,
  needs: {
    city: "First someone must build a city at the ship.",
    road: "Their roads must first reach a city at the ship.",
    turn: "It can be stocked in their turn, after the roll.",
  },
  connectedTo: (names: string) => `Connected to ${names}`,

  startingCards: "Starting cards",
  takeFromHere: "Take the cards from here",
  give: "Give",
  giveCards: (left: number) => `Give cards (${left} left)`,
  yourCards: "Your cards",
  giveGood: (good: string) => `Give ${good}`,
  gift: (good: Part, to: Part, held: number | undefined) =>
    say`One ${good} to ${to}${held !== undefined && `, who has ${held}`}`,
  pickGift: "Pick a card, and then who gets it.",
  stockShip: "Stock the starship",
  stock: (cards: Part) => say`Stock ${cards}`,
  resignWarning: "If you resign, the game ends and everybody loses.",

  begun: { give: "Pick a card to give, and who gets it", stock: "Pick the hold to fill" },

  prompts: {
    land: ["Land: place a settlement on the coast", "is landing"] as Prompt,
    road: (last: boolean): Prompt => [
      last ? "Place your second road: a settlement goes at its end" : "Place the first of two roads in a row",
      "is placing roads",
    ],
    pick: ["Pick the settlement that gives your starting cards", "is picking starting cards"] as Prompt,
    after_roll: ["Build, give, or end your turn", "is building and giving"] as Prompt,
  },

  log: {
    joined: (who: Part, icon: Part) => say`${who} are now ${icon} connected`,
    gave: (who: Part, to: Part, card: Part) => say`${who} gave ${to} ${card}`,
    rode: (horseman: Part, round: number) => say`The ${horseman} rode on to round ${round}`,
    rideEnded: (horseman: Part) => say`The ${horseman} ended his ride`,
    harborsFailed: "from now on the bank trades only 4:1",
    collapsed: (number: number) => `${number} will never produce again`,
    goneAlready: (number: number) => `${number} was gone already`,
    looms: (disaster: Part, good: Part) => say`${disaster} will strike the next ${good}`,
    nearer: "The end draws nearer",
    struck: (disaster: Part, good: Part) => say`${disaster} took the ${good}, and is over`,
    stocked: (who: Part, starship: Part, good: Part) => say`${who} stocked the ${starship} with ${good}`,
    liftedOff: "The starship lifted off with everyone aboard",
  },

  endings: {
    escaped: "Lift-off! Everyone escapes",
    escapedText: (round: number, last: number) => `The starship left in round ${round} of ${last}.`,
    outOfTime: "The Horseman wins",
    outOfTimeText: "His ride is over, and the starship never left the ground.",
    resigned: "The escape is given up",
    resignedText: (who: Part) => say`${who} resigned, and nobody leaves without the others.`,
    noPoints: "There are no points: the crew needed five full holds and both cards.",
  },

  hints: {
    land: "You win or lose together. Land near the starship, on what the others lack.",
    road: "Lead your roads inland: the settlement at their end gives your starting cards.",
    plan: "Build towards your team and the starship. The pin shows them a spot.",
    give: "You are connected! Give up to three cards a turn to whoever needs them.",
    stock: "You can fill a hold. Stock the starship before a 7 takes half your cards.",
    disaster: "The disaster spoils one harvest of the marked hexes, and then it is over.",
  },
};
