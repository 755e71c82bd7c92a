import { type Part, type Prompt, say } from "../../../wording/say";

export const en = {
  turn: (number: number) => (number === 0 ? "Set-up" : `Turn ${number}`),
  count: (destroyed: number, limit: number) => `${destroyed} of ${limit} destroyed`,
  destroyedHex: "A destroyed hex",
  destroyedHelp: "The robber destroyed this hex. It will never produce again.",
  stays: "He stays",
  lands: "He’s here",
  destroyed: "Destroyed!",
  spared: "Spared",

  robber: "The robber",
  lastRaid: "The robber’s last move",
  threat: (hex: Part) => say`When he leaves ${hex}, a die of 1 to 4 destroys it.`,
  noThreat: "He is in the desert, which he cannot destroy.",

  rollAgain: "Roll again",
  repel: "Repel him with a knight",
  repelHelp: "The knight is discarded, and nothing else happens.",
  face: "Let him come",
  faceHelp: (resources: boolean, card: boolean) => {
    const lost = [resources && "half of your resources", card && "a development card"].filter(Boolean).join(" and ");
    return lost ? `You lose ${lost}, and he moves.` : "He moves.";
  },
  resignWarning: "The game ends here, and the island is left to the robber.",
  forfeit: "Lose a card",
  forfeitHelp: "The robber takes one of your development cards. Which can you spare?",
  giveUp: (card: Part) => say`Give up ${card}`,
  rollFor: (good: Part) => say`Roll for ${good}`,
  knightHelp:
    "Keep it to repel the robber on a 7. Or play it to move him yourself, at the usual risk to the hex that he leaves; three played knights earn the Largest Army.",
  monopolyHelp: "Name a resource and roll a die. Take half that many from the bank, rounded down.",
  longestRoad: "for a road of five",
  largestArmy: "for three knights played",

  prompts: {
    before_roll: ["Roll the dice to begin", "is about to roll"] as Prompt,
    roll: ["Roll the dice", "is about to roll"] as Prompt,
    cardOrRoll: ["Play a card, or roll", "is about to roll"] as Prompt,
    after_roll: (holdsCard: boolean): Prompt => [
      `Build and trade, or ${holdsCard ? "end your turn" : "roll again"}`,
      "is building and trading",
    ],
    doubles: (left: number): Prompt => [
      `Doubles! Pick ${left > 1 ? `${left} resources` : "a resource"}`,
      "is picking a free resource",
    ],
    alarm: ["A 7! The robber is coming", "may repel the robber"] as Prompt,
    forfeit: ["Give up a development card", "is giving up a card"] as Prompt,
    chase: ["Chase the robber to a lit hex", "is chasing the robber"] as Prompt,
  },

  log: {
    monopoly: (who: Part, die: Part, good: Part) => say`${who} rolled ${die} for ${good}`,
    repelled: (who: Part, knight: Part) => say`${who} gave up a ${knight} and the robber fled`,
    forfeited: (who: Part, card: Part) => say`${who} lost ${card ?? "a development card"} to the robber`,
    stayed: (sum: number, dice: Part, place: Part) => say`The robber rolled ${sum} ${dice} and stayed on ${place}`,
    went: (sum: number, dice: Part, place: Part) => say`The robber rolled ${sum} ${dice} and went to ${place}`,
    destroyed: (hex: Part, die: Part, icon: Part) => say`Leaving ${hex} he rolled ${die} and ${icon} destroyed it`,
    spared: (hex: Part, die: Part) => say`Leaving ${hex} he rolled ${die} and spared it`,
  },

  endings: {
    saved: "The island is saved.",
    laidWaste: "The island lies in ruins",
    laidWasteText: (limit: number) => `The robber has destroyed ${limit} hexes.`,
    wipedOut: "Buried in ash",
    wipedOutText: "The volcano took the last road and the last building.",
    stalemate: "Nothing left to score",
    stalemateText: "The target is out of reach.",
    resigned: "The island is abandoned",
    resignedText: "The robber has it to himself.",
  },
  turnsTaken: "Turns taken",
  best: "Your best win",
  newBest: "A new best!",
  hexesLost: "Hexes lost",

  hints: {
    settle: "Both settlements pay at once. More dots under a number mean more cards.",
    roll: "Every roll is a turn, and every 7 moves the robber. Win in few turns.",
    trade: "Short of a card? Tap one of four alike to trade with the bank, or roll again.",
    chase: "Send him where he costs you least. Only the desert cannot be destroyed.",
    threat: "He may destroy the ringed hex as he leaves. An unplayed knight can stop him.",
  },
};
