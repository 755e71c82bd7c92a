export const en = {
  together: "Everyone wins together, or nobody does.",
  goal: (last: number) =>
    `By the end of round ${last}, stock the starship with all five resources, and play the Library and the University. They are two of the nine development cards; the other three point cards do nothing.`,
  placing:
    "In turn, each player places four pieces for free: a settlement on the coast, two roads in a row from it, and a second settlement at their end. Both settlements must be at least four edges from everyone else’s, or three with four players.",
  firstCards: "The inland one gives you a card for each hex beside it. If both are on the coast, you pick which.",
  building:
    "To build, tap a lit spot and confirm. Roads lead on from any piece that is joined to yours, and no building blocks them. A settlement needs a road, and no building on the next corners. A city replaces a settlement of your own.",
  rolling:
    "Roll the dice. Every hex with that number gives a card to each settlement beside it, and two to each city. Then build, give, and trade with the bank. There are no points, and no robber.",
  teamwork: "Working together",
  giving:
    "Players whose pieces meet are connected, also through others. They build from each other’s roads, and after your roll you may give them three cards in all. There is no other trade between players. To show the others a spot, tap the pin on the board and then the spot.",
  theStarship: "The starship",
  stocking: (size: number) =>
    `Somebody must build a city beside it. Then anyone whose roads lead to that city can fill a hold after their roll, with ${size} cards of one resource, all at once.`,
  ride: (harbors: number, collapses: string) =>
    `He rides one step at the start of each round, and his steps count the rounds. In round ${harbors} the harbours fail. In rounds ${collapses} the dice pick a number that collapses, and never produces again.`,
  seven: (limit: number) =>
    `Whoever holds more than ${limit} cards discards half. Then one die picks a disaster, in place of any other. The next hex of that resource whose number is rolled produces nothing, and the disaster is over.`,
  extraStep: "rides an extra step",
  whenToPlay:
    "Play one a turn, but not in the turn that you bought it. The Library and the University are free of both limits.",
};
