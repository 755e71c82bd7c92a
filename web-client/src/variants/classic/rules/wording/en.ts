export const en = {
  goal: (points: number) => `Be the first to ${points} points, on your own turn.`,
  scoring:
    "A settlement is worth 1 and a city 2. The longest road of five or more is worth 2, and so is the largest army of three knights or more. Some development cards are worth 1.",
  stalemate: "If nobody can ever score again, the game ends and the most points win.",
  yourTurn: "Your turn",
  rolling:
    "Roll the dice. Every hex with that number gives a card to each settlement beside it, and two to each city. The dots under a number show how likely it is. Then trade and build as much as you like.",
  building:
    "To build, tap a lit spot and confirm. Roads lead on from your own pieces. A settlement needs a road, and no building on the next corners. A city replaces a settlement.",
  costs: "Costs",
  items: { road: "Road", settlement: "Settlement", city: "City", card: "Development card" },
  or: " or ",
  trading:
    "After the roll, anyone may trade with the player whose turn it is. The bank takes four alike for any one card. A building on a harbour makes that three, or two of the resource on its sail.",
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
