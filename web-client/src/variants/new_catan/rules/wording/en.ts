export const en = {
  planet:
    "The planet has a barren lake, no harbours, and four alien outposts along its coast. Each outpost’s five benefits are dealt at random to its five corners. Both pirates start off the board.",
  twinCities: "No two of your cities may stand on neighbouring corners, even where two buildings may.",
  benefits:
    "A settlement or city on an outpost corner gives you the benefit whose token lies there, once that turn is over. Use benefits on your own turn after the roll, as often as you like unless they say otherwise. The Green Folk’s, Immunity and the Relief Fund work on everyone’s turn.",
  gaps: "Gaps",
  crossing:
    "At each of the island’s six tips, one stretch of coast is split in two. It takes two roads to cross, and there may be a building at both ends.",
  twoPirates: "Two pirates",
  seven: (limit: number) =>
    `On a 7, whoever is over their safe hand (${limit} cards) discards half. On a 7 or a knight you move one pirate, and steal a card from someone there. The robber stops a hex from producing. The infiltrator goes to an outpost corner and blocks its benefit, and new settlements on it. If both were on the board, the one that you did not move leaves.`,
};
