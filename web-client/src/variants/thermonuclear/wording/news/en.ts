import { type Part, say } from "../../../../wording/say";

export const en = {
  missiles: "missiles",
  strikes: (hexes: number) => `Missiles struck ${hexes} hexes`,
  hit: (strike: Part, owners: Part) => say`${strike} and hit ${owners}`,
  missed: (strike: Part) => say`${strike} but hit no building`,
  wrathStruck: (places: Part) => say`Nature’s wrath struck ${places}`,
  builtOver: (who: Part) => say`${who} built over your orphaned road`,
  sabotagedYou: "The terrorist’s attack hit you",
  stoleYourMissile: (who: Part) => say`${who}’s terrorist stole your missile`,

  flood: {
    wouldLose: (pieces: Part) => say`You would lose ${pieces}.`,
    spared: "None of your pieces would sink.",
    due: "The missiles in the air will sink the coast when they land.",
    near: "A stolen missile strikes at once, and one more irradiated hex sinks the coast.",
  },
};
