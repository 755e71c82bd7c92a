export const en = {
  classicFirst: "First, a classic game,",
  thenWar:
    "with uranium in the place of ore and the usual robber and knights. Once it is won, the war begins on the same island.",
  theWar: "Then the war",
  handOver:
    "All uranium goes back to the bank, and everyone gets three. The terrorist replaces the robber, one Thermonuclear Missile replaces the point cards left in the deck, and the prices change. The player after the winner rolls first.",
  uranium: "Ore is uranium here, and your second settlement gives you no cards.",
  survival:
    "Roads that the terrorist destroys do not cost you the Longest Road. With no building left you still roll, play cards and may hold one missile.",
  goal: (lead: number) =>
    `Lead every other player by ${lead} points, declare it, and still lead when your next turn begins.`,
  scoring:
    "A settlement is worth 1 and a city 2. The longest road, the largest army and the largest arsenal (three missiles or more) are worth 1 each. If the last building or the last land goes, you all lose.",
  roundLimit: (limit: number) =>
    `After ${limit} rounds of war the game ends. Of those with a building, the most points win.`,
  opening:
    "Then take turns to place one free road or settlement, until someone has five settlements or no room, and finish that round. Everyone then gets three uranium and picks two other cards. The terrorist enters in the desert, and the first player rolls.",
  building:
    "What you build must be joined by your roads to one of your buildings. A road that has lost that link is drawn faded, and others may build over it.",
  missiles: "Missiles",
  launching:
    "You may hold one for each settlement and two for each city, and you may trade them. On your turn, launch any that you did not get in that turn. Whoever has a building beside a target may answer, at hexes beside the launcher’s buildings, and answers can be answered. Then everything lands, in order.",
  striking:
    "A hex that is struck is irradiated, and produces nothing. Each building beside it gets a die: on 3 or less a settlement is destroyed, and a city becomes a settlement. A strike on the terrorist takes it off the board until it is next moved.",
  theClimate: "The climate",
  theWrath: "Nature’s wrath:",
  wrath:
    "while exactly half of the numbered hexes are irradiated, a hex that pays gives triple, and then destroys every piece round it.",
  theFlood: "The flood:",
  flood: (at: number) =>
    `at more than half (on this island, ${at}), the coast sinks with all the harbours, and the rest of the island heals.`,
  seven: (limit: number) =>
    `Whoever holds more than ${limit} cards discards half, everyone gets a uranium, and the roller moves the terrorist. Nothing can be built beside it. Its mover may try one attack there: on a road (5 or less), on a building (3 or less), or to steal a missile that strikes at once (2 or less). The victim may spend knights on new rolls.`,
};
