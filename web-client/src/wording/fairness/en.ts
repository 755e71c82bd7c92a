export const en = {
  title: "Fair dice",
  promise:
    "The island and all luck come from one secret seed. Its hash has been on show since the start, so the seed cannot be swapped unnoticed.",
  hash: "Hash of the seed (SHA-256)",
  keepHash: "Keep a copy of the hash. The seed is shown when the game ends.",
  seed: "The seed",
  check: "Check it yourself",
  checkHash: "This must print the hash that you saw at the start:",
  checkLuck: "Download the record. This confirms that all its luck came from the seed:",
  limit:
    "That proves that nobody changed the dice during the game. It does not prove that whoever runs the server did not pick the seed, or look at it.",
  noSeed: "This game came without a seed, so its luck cannot be checked.",
};
