import { counted } from "../../../../wording/say";

export const en = {
  scoring:
    "Each map has its own target. A settlement is worth 1 and a city 2. The longest trade route of five or more is worth 2, and so is the largest army of three knights or more. Some development cards are worth 1, and stay hidden until the end.",
  tradeRoute:
    "A trade route counts roads and ships alike, but changes between them only at your own building. A rival’s building cuts it. Each award passes to whoever beats its holder.",
  setUp: "Some maps start everyone on the same land. On a coast you may place a ship instead of the road.",
  pieces:
    "To build, tap a lit spot and confirm. Roads lead on from your own roads and buildings, but not through a rival’s building. A settlement needs your road or ship, and no building on the next corners. A city replaces a settlement.",
  bigTable: "The map, the bank and the deck are larger. Between turns a ship can be built, but not moved.",
  ships: "Ships",
  building:
    "A ship lies on an edge with sea beside it, and leads on from your ship or building, never from a road. A coast takes a road or a ship, not both. You may settle wherever your ship touches land.",
  moving:
    "Once a turn, after your roll, you may move the ship at the open end of a line to wherever you could build one. It can’t be a ship that you built this turn, one beside the pirate, or one in a line that joins two of your buildings.",
  goldFields: "Gold fields",
  gold: "When a gold field’s number is rolled, each settlement beside it takes one resource of its owner’s choice, and each city two.",
  newIslands: "New islands",
  bonus: (points: number) =>
    `Your first settlement on each island where you did not start earns ${counted(points, "extra point")}, whoever else is there. A flag marks it. Land beyond a belt of desert counts as an island.`,
  noBonus: "On this map a new island earns no extra points.",
  fog: "Fog",
  exploring:
    "On a map with fog, a ship or road that reaches a corner of it reveals that hex. If it is land, you take one card of its resource. The sea chart lists what is still hidden. Lifting fog can’t be undone.",
  bankTrading:
    "The bank takes four alike for any one card. A building on a harbour makes that three, or two of the resource on its sign.",
  pirate:
    "Or the roller moves the pirate to another sea hex, and steals from someone with a ship beside it. No ship is built beside the pirate, or moved to or from there.",
};
