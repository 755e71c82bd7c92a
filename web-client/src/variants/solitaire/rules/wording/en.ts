export const en = {
  goal: (points: number, limit: number) => `Reach ${points} points before the robber destroys ${limit} hexes.`,
  scoring:
    "A settlement is worth 1 and a city 2. A road of five is worth 2, and so are three played knights. Some development cards are worth 1.",
  placing:
    "Place two settlements for free, each with a road next to it, and not on neighbouring corners. Both give you a card for each hex beside them. The robber starts in the desert.",
  building:
    "To build, tap a lit spot and confirm. Roads lead on from your pieces. A settlement needs a road, and no building on the next corners. A city replaces a settlement.",
  everyRoll: "Every roll is a turn",
  rolling:
    "Each hex with the number gives a card to a settlement beside it, and two to a city. Doubles add a resource of your choice. Build and trade with the bank as you like, and then roll again.",
  repelling: "You may give up an unplayed knight, and then nothing happens. Otherwise:",
  raid: (limit: number) => [
    `With more than ${limit} resource cards, you discard half.`,
    "You lose one unplayed development card of your choice.",
    "The robber rolls, and goes to the hex with that number that hurts you most, or else to the desert.",
    "A die is rolled for the hex that he left. On 1 to 4 it is destroyed, and never produces again.",
  ],
  ruins: "The desert is never destroyed. Pieces and harbours beside a destroyed hex stay.",
  whenToPlay: "Play one a turn, but not in the turn that you bought it.",
};
