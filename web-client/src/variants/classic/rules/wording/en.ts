export const en = {
  goal: (points: number) => `Be the first to ${points} points, on your own turn.`,
  scoring:
    "A settlement is worth 1 and a city 2. The longest road of five or more is worth 2, and so is the largest army of three knights or more. Some development cards are worth 1, and stay hidden until the end.",
  stalemate: "If nobody can ever score again, the game ends and the most points win.",
  awards: "Each of the two awards passes to whoever beats its holder. A rival’s settlement cuts a road in two.",
  setUp: "Set-up",
  placing:
    "In turn, each player places a settlement on a corner and a road next to it, for free. Then everyone places a second pair, in the opposite order. No two buildings may stand on neighbouring corners.",
  firstCards: "Your second settlement gives you a card for each hex beside it.",
  yourTurn: "Your turn",
  rolling:
    "Roll the dice. Every hex with that number gives a card to each settlement beside it, and two to each city. The dots under a number show how likely it is. Then trade and build as much as you like.",
  shortage:
    "If the bank cannot pay everyone a resource, nobody gets it. A player who is the only one owed it takes what is left.",
  building:
    "To build, tap a lit spot and confirm. Roads lead on from your own pieces, but not through a rival’s building. A settlement needs a road, and no building on the next corners. A city replaces a settlement.",
  howToBuild: "Building",
  pieces: "You can build only while you have a piece left: its button shows how many.",
  costs: "Costs",
  items: { road: "Road", settlement: "Settlement", city: "City", card: "Development card" },
  or: " or ",
  playerTrading: "After the roll, anyone may trade with the player whose turn it is. Both sides must give something.",
  bankTrading:
    "The bank takes four alike for any one card. A building on a harbour makes that three, or two of the resource on its sail.",
  bigTable: "Five or more players",
  largerIsland: "The bank, the deck and the standard island are larger, and from seven players larger again.",
  extraBuilding: {
    special_phase:
      "After each turn the others may build and buy cards, in order. They cannot trade, play a card or win then.",
    paired:
      "After each turn the third player to the left gets a turn without a roll, or the fourth while seven or more play. They may build, trade with the bank, play a card and win.",
  } as Record<string, string>,
  extraBuildingOffered: "A house rule lets players build between their own turns.",
  aSeven: "A seven",
  seven: (limit: number) =>
    `Whoever holds more than ${limit} cards discards half. The roller moves the robber, which stops a hex from producing, and steals a card from someone beside it.`,
  whenToPlay: "Play one a turn, before or after your roll, but not in the turn that you bought it.",
  special: {
    volcano: {
      title: "Volcanoes",
      text: "When mountains with a building beside them produce, a die is rolled. On a 1 they erupt: the roads and settlements round them are lost, and the cities become settlements. Lose your last piece and you are out.",
    },
    gold: {
      title: "Gold",
      text: "When hills with a building beside them produce, a die is rolled. On a 6 the roller finds gold, which is a point for good.",
    },
    technology: { title: "Technology", text: "Doubles give the roller one more resource of their choice." },
  },
};
