import { type Part, say } from "../../../../wording/say";

export const en = {
  scoring:
    "A settlement is worth 1, a city 2 and a metropolis 2 more. The longest road of five or more is worth 2. Each defence that you led, each point card and the merchant are worth 1. No point is hidden.",
  whatIsNew: "If you know the classic game",
  differences: [
    "Cities yield commodities, which buy improvements.",
    "Improvements draw progress cards. There are no development cards, and no Largest Army.",
    "Knights are pieces on the board. They guard your cities against the barbarians, whom a third die brings closer.",
  ],
  advice:
    "A good start: put your city by a forest, pasture or mountains, and have an active knight before the barbarians first land.",
  setUp: "Your second building is a city. It gives you one resource for each hex beside it.",

  yourTurn:
    "Roll three dice. The event die comes first: a ship moves the barbarians, and any other face deals progress cards. Then every hex with the sum of the red and the yellow die produces. After that, trade, build, use knights and play cards in any order.",
  commodities: "Commodities",
  yields: "A settlement takes one resource from a hex, as ever. A city takes:",
  inHand: "Commodities are in your hand with the resources. They are traded, stolen and discarded alike.",

  items: { knight: "Knight", activation: "Activate a knight", promotion: "Promote a knight", wall: "Wall" },

  barbarians: "The barbarians",
  attack: (steps: number) =>
    `Three faces of the event die move their ship, and on step ${steps} they land. Their strength is the number of all cities. Against it stands the strength of all active knights, and a tie goes to the knights.`,
  ifWon: "If the knights win,",
  reward: "the strongest defender earns a point. If several tie, each draws a progress card instead.",
  ifLost: "If the barbarians win,",
  pillage:
    "the weakest defender has a city reduced to a settlement, and so does everyone who ties. A metropolis is safe, and a player with no other city is passed over.",
  afterwards: "Afterwards every knight is inactive, and the ship sets out again.",

  knights: "Knights",
  hiring:
    "A knight stands on an empty corner of your roads, where it blocks rivals’ roads and anyone’s settlement. It starts inactive, and defends only once you activate it. Promote it, once a turn, from basic (1) to strong (2) and mighty (3). You have two of each.",
  acting: "A knight that was active before this turn may do one of these, and is then inactive:",
  actions: [
    "Move along your roads to an empty corner.",
    "Displace a rival’s weaker knight there. It retreats along its own roads, or leaves the board.",
    "Chase the robber from a hex beside it, and steal as on a 7.",
  ],

  improvements: "Improvements",
  levels:
    "There are three tracks of five levels. Level 1 costs one commodity, level 2 costs two, and so on. You need a city to buy one.",
  track: (track: Part, commodity: Part) => say`${track}, paid in ${commodity}.`,
  abilities: {
    science: "Level 3 is the aqueduct: take a resource of your choice whenever a roll other than 7 gives you nothing.",
    trade: "Level 3 is the trading house: trade any commodity with the bank at 2:1.",
    politics: "Level 3 is the fortress: promote knights to mighty.",
  },
  metropolis:
    "The first to reach level 4 on a track makes a city its metropolis. Only someone who reaches level 5 first can take it away. Levels 4 and 5 need a city that has no metropolis yet, unless you hold that track’s.",

  bankTrading:
    "The bank takes four alike for any one card, commodities included. A building on a harbour makes that three, or two of the resource that it shows.",
  walls:
    "Each of your city walls raises that limit by 2, and you have three. Until the barbarians have landed once, the robber does not move and nothing is stolen.",

  progressCards: "Progress cards",
  drawing:
    "When the event die shows a track, you draw from its deck if the red die is at most your level plus 1. Level 0 never draws. Play any number after your roll, even one that you have just drawn; only the Alchemist comes before the roll. You may keep four. A point card counts at once.",

  atSea: "Knights at sea",
  seaRules:
    "The barbarians attack all islands as one. Knights move along your ships as along roads, and a ready one may chase the pirate. Robber and pirate come onto the board with the first attack. Gold fields give no commodities.",
  tradeRoute: "Ships count towards the longest road, but it changes between the two only at your own building.",

  largerIsland: "The bank and the island are larger. A sea map takes up to six players.",
  extraBuilding: {
    special_phase:
      "After each turn the others may build, improve their cities, and activate and promote knights, in order. They cannot trade, move a knight, play a card or win then.",
    paired:
      "After each turn the third player to the left gets a turn without a roll, or the fourth while seven or more play. They may do all that follows a roll, except trade with players.",
  } as Record<string, string>,
};
