import type { Sabotage } from "../../../protocol/generated";
import { counted, type Part, type Prompt, say } from "../../../wording/say";
import type { Warhead } from "../war";

const WEAPONS = { nuclear: "missile", thermonuclear: "Thermonuclear Missile", stolen: "stolen missile" };

export const en = {
  uranium: "uranium",
  missile: "missile",
  terrorist: { name: "terrorist", inflected: "terrorist" },
  thermonuclear: {
    name: "Thermo\u00adnuclear Missile",
    help: "Strikes a hex and all the land round it. It can also be part of an answer, whatever else you have played.",
  },
  knight:
    "Move the terrorist, or clean up an irradiated hex for one of its resource. It can also force a new roll of an attack on you.",
  largestArsenal: "Largest Arsenal",
  otherPoints: {
    name: "Arsenal, point cards",
    rule: "1 point for the most missiles, at least three; 1 for each point card of a classic game",
  },
  arsenal: (ready: number, cap: number) => `Missiles, ${ready} ready, of at most ${cap}`,

  irradiated: (place: string) => `Irradiated: ${place}`,
  aboutFallout: "Irradiated: it pays nothing until a knight cleans it up.",
  aboutTerrorist: "Nothing can be built beside the terrorist.",
  aimedAt: (name: string, place: string) => `${name}’s missile, aimed at ${place}`,
  blastDie: (die: number, hit: boolean) => `Rolled ${die}: ${hit ? "a hit" : "a miss"}`,

  classicFirst: "A classic game comes first. Then, the war.",
  peace: "The age of peace: every piece is free.",
  climate: (irradiated: number, wrath: number | undefined, flood: number) =>
    `Irradiated hexes: ${irradiated}. ${wrath === undefined ? "" : `Nature’s wrath at ${wrath}. `}Flood at ${flood}.`,
  wrath: "Wrath!",
  round: (round: number, limit: number) => `Round ${round}/${limit}`,
  leadBy: (lead: number) => `Goal: lead by ${lead}`,
  declared: (who: Part) => say`${who} declared victory`,

  supplies: "Supplies",
  beginArmageddon: "Begin Armageddon",
  replacesOrphan: "It replaces this orphaned road.",
  buyMissile: "Missile",
  buyMissileHelp: "It lies face up, and can be launched once this turn is over.",
  launch: "Launch",
  endSalvo: "End salvo",
  holdFire: "Hold fire",
  cleanUp: "Clean up a hex",
  cleanUpFor: (price: Part) => say`Clean up for ${price}`,
  declare: "Declare victory",
  undeclared:
    "You lead by enough to declare victory. Unless you declare it now, you can’t win on your next turn. End your turn anyway?",

  salvo: {
    title: (left: number) => (left > 0 ? `Salvo: ${counted(left, "missile")} left` : "Salvo"),
    help: "Tap a lit hex for each missile. Nobody sees your aim yet.",
    aimFirst: "Tap a lit hex first.",
    aimThermonuclear: "Aim the Thermonuclear Missile",
    takeBack: "Remove last",
    launch: (missiles: number, thermonuclear: boolean) => {
      const weapons = [missiles > 0 && counted(missiles, "missile"), thermonuclear && `the ${WEAPONS.thermonuclear}`];
      return `Launch ${weapons.filter(Boolean).join(" and ")}`.trim();
    },
    launchAimed: "Launch what you have aimed",
    noRisk: "No building is at risk.",
    atRisk: "At risk:",
    willFlood: "The coast will sink!",
    willAnger: "Nature’s wrath will be awake.",
  },

  sabotage: {
    terrorist: "Terrorist",
    attack: "Attack",
    odds: (highest: number) => `Succeeds on ${highest} or less.`,
    road: "Destroy this road",
    settlement: "Destroy this settlement",
    city: "Reduce this city",
    steal: "Steal a missile",
    stealHelp: "The missile then strikes at once, on the terrorist’s hex or next to it.",
    stealFrom: (who: Part) => say`Steal from ${who}`,
    forgo: "No attack",
    reroll: "Spend a knight",
    accept: "Accept",
    strike: "Strike",
    strikeHere: "Strike here",
  },

  begun: {
    buyMissile: "Buy a missile?",
    cleanUp: "Tap the irradiated hex that your knight cleans up",
    steal: "Pick whose missile to steal",
    salvo: {
      nuclear: "Tap a lit hex to aim a missile",
      thermonuclear: "Tap a lit hex to aim the Thermonuclear Missile",
      aimed: "Check your aim, and launch",
    },
  },

  prompts: {
    civilize: ["Place one free road or settlement", "is placing a free piece"] as Prompt,
    armageddon: [
      "You won the classic game! Now begin Armageddon",
      "won the classic game. Armageddon is next",
    ] as Prompt,
    supplies: "Uranium is found! Pick two more cards to start with",
    mustPick: (who: Part, _players: number) => say`${who} must pick two cards`,
    launch: (armed: boolean): Prompt => [
      armed ? "Launch more, or end your salvo" : "End your salvo",
      "is launching missiles",
    ],
    answer: (who: Part, armed: boolean): Prompt => [
      armed
        ? say`Answer ${who}’s salvo, or hold your fire`
        : say`You have no missile ready for ${who}’s salvo: hold your fire`,
      say`may answer ${who}’s salvo`,
    ],
    sabotage: ["Pick one target for the terrorist, or none", "is picking the terrorist’s target"] as Prompt,
    resist: (target: Sabotage["target"], knight: boolean): Prompt => [
      `Your ${target} is ${target === "missile" ? "being stolen" : "hit"}! ${knight ? "Spend a knight on a new roll, or accept" : "You have no knight ready, so accept"}`,
      "may force a new roll",
    ],
    aim: ["Aim the stolen missile at a lit hex", "is aiming a stolen missile"] as Prompt,
  },

  log: {
    classicWon: (who: Part, points: number) => say`${who} won the classic game with ${points} points`,
    armageddon: "Uranium is found, and Armageddon begins",
    shown: (who: Part, count: number) => say`${who} laid ${counted(count, "point card")} face up`,
    aMissile: (missile: Part) => say`a ${missile}`,
    theThermonuclear: (missile: Part) => say`the ${missile}`,
    scrapped: (who: Part, count: number) => say`${who} had no room for ${counted(count, "missile")}, now scrapped`,
    launched: (who: Part, weapon: Part, place: Part) => say`${who} launched ${weapon} at ${place}`,
    answered: (who: Part, other: Part, weapon: Part, place: Part) =>
      say`${who} answered ${other} with ${weapon} at ${place}`,
    heldFire: (who: Part) => say`${who} did not answer`,
    struck: (who: Part, kind: Warhead["kind"], place: Part) => say`${who}’s ${WEAPONS[kind]} struck ${place}`,
    fellInSea: (who: Part) => say`${who}’s missile fell into the sea`,
    blast: (who: Part, city: boolean, hit: boolean) =>
      say`${who}’s ${city ? "city" : "settlement"} ${hit ? "was hit" : "withstood the blast"}`,
    cleanedUp: (who: Part, place: Part) => say`${who} cleaned up ${place}`,
    flooded: "The sea rose, and swallowed the coast",
    wrathAwoke: "Nature’s wrath is awake: a hex that pays gives triple, then destroys",
    wrathStruck: "Nature’s wrath struck",
    roads: (count: number) => counted(count, "road"),
    settlements: (count: number) => counted(count, "settlement"),
    cities: (count: number) => counted(count, "city", "cities"),
    lost: (who: Part, pieces: string) => say`${who} lost ${pieces}`,
    terroristGone: (terrorist: Part) => say`The ${terrorist} is gone, until the next 7 or knight`,
    noAttack: (who: Part) => say`${who} made no attack`,
    attack: (victim: Part, target: Sabotage["target"], hit: boolean) =>
      say`The ${target === "missile" ? "theft of" : "attack on"} ${victim}’s ${target} ${hit ? "succeeded" : "failed"}`,
    lapsed: (who: Part) => say`${who} has lost the lead, and the declaration lapsed`,
    peaceKept: "Not one missile was launched. Well done, all of you",
  },

  endings: {
    classicWinner: (who: Part) => say`${who} won the classic game that came before.`,
    peaceKept: "Not one missile was launched. Congratulations to all of you!",
    declared: "The lead was declared, and it held for a whole round.",
    roundLimit: (limit: number) =>
      `${limit} rounds of war are over. Of those with a building left, the most points win.`,
    dolphins: { title: "The dolphins win!", text: "The last land has sunk. It is all theirs now." },
    aliens: { title: "The aliens win!", text: "A missile took the last building. Visitors clear the ruins away." },
    nature: { title: "Mother Nature wins!", text: "Her wrath took the last building. The forest is coming back." },
    terrorists: { title: "The terrorists win!", text: "The terrorist took the last building on the island." },
  },

  hints: {
    civilize: "Spread out while it is free: the peace ends once someone has five settlements.",
    declare: "You lead by enough. Declare it, and keep the lead until your next turn.",
    answer: "Nothing has landed yet. You may strike back, but they can answer too.",
    launch: "A strike stops a hex and hits every building round it. Expect an answer.",
    buyMissile: "A missile costs three uranium. Holding one lets you answer a strike.",
    terrorist: "Nobody can build beside the terrorist, and you may try one attack there.",
  },
};
