import { counted, say } from "../../../wording/say";
import type { en } from "./en";

const extraPoints = (count: number) => counted(count, "Sonderpunkt", "Sonderpunkte");

export const de: typeof en = {
  terrains: { gold: "Goldfeld", fog: "Nebel", sea: "Meer" },
  goldSign: "Gold",
  theSea: "Meer",
  theFog: "Nebel",
  bearings: {
    n: "nördlich",
    ne: "nordöstlich",
    e: "östlich",
    se: "südöstlich",
    s: "südlich",
    sw: "südwestlich",
    w: "westlich",
    nw: "nordwestlich",
  },
  water: (water, bearing, land) => `${water} ${bearing} von ${land}`,
  found: {
    sea: "offenes Meer",
    gold: "ein Goldfeld",
    desert: "eine Wüste",
    forest: "einen Wald",
    pasture: "eine Weide",
    fields: "einen Acker",
    mountains: "ein Gebirge",
  },

  knight: "Versetze den Räuber oder den Piraten und stiehl eine Karte. Ab drei Rittern winkt das Größte Heer.",
  roadBuilding: "Baue zwei Straßen oder Schiffe umsonst, oder je eins.",
  tradeRoute: {
    name: "Längste Handelsroute",
    measure: "Handelsroute",
    rule: "für die längste Kette aus Straßen und Schiffen",
  },
  islands: { name: "Neue Inseln", rule: "Sonderpunkte für die erste Siedlung auf jeder" },
  islandPoints: "Punkte für neue Inseln",
  pirate: "Pirat",
  pirateObject: "Piraten",
  shipOf: (owner) => `Schiff von ${owner}`,
  flagOf: (owner) => `Flagge von ${owner} auf einer neuen Insel`,

  ship: "Schiff",
  buildShip: "Schiff bauen",
  moveShip: "Schiff versetzen",
  sailHere: "Hierher segeln",
  movePirate: "Pirat",
  board: (who) => say`${who} ausplündern`,
  gold: "Gold",
  take: "Nehmen",
  liftsFog: "Das lichtet den Nebel und lässt sich nicht zurücknehmen.",
  stuck: {
    already_moved: "Du hast in diesem Zug schon ein Schiff versetzt.",
    built_this_turn: "Dieses Schiff ist neu. Ab deinem nächsten Zug kannst du es versetzen.",
    beside_pirate: "Dieses Schiff liegt fest, solange der Pirat daneben ist.",
    closed: "Dieses Schiff verbindet zwei deiner Gebäude und bleibt darum liegen.",
    not_open: "Nur das Schiff am offenen Ende einer Linie lässt sich versetzen.",
    nowhere_to_go: "Für dieses Schiff gibt es keinen anderen Platz.",
  },
  about: {
    pirate: "Der Pirat: Neben ihm wird kein Schiff gebaut, und keins fährt hin oder weg.",
    gold: "Ein Goldfeld: Jede Siedlung daran bringt einen Rohstoff nach Wahl, jede Stadt zwei.",
    fog: "Nebel: Er lichtet sich, sobald ein Schiff oder eine Straße eine seiner Ecken erreicht.",
    flag: (owner, points) => `${owner} hat für diese Insel ${extraPoints(points)} bekommen.`,
  },

  chart: "Seekarte",
  bonus: (points) => `${extraPoints(points)} je neue Insel`,
  noBonus: "Neue Inseln bringen hier keine Sonderpunkte",
  fogLeft: (hexes) => `Noch ${counted(hexes, "Feld", "Felder")} im Nebel`,
  noFogLeft: "Der Nebel hat sich ganz gelichtet",
  numbersLeft: (numbers) => `Zahlen: ${numbers.join(" ")}`,
  offBoard: { robber: "Der Räuber ist noch nicht im Spiel", pirate: "Der Pirat ist noch nicht im Spiel" },

  begun: {
    ship: "Tippe auf eine helle Kante für dein Schiff",
    pickShip: "Tippe auf das Schiff, das du versetzen willst",
    sailTo: "Tippe auf die helle Kante, zu der es segelt",
  },

  prompts: {
    roadOrShip: ["Lege Straße oder Schiff an deine Siedlung", "legt eine Straße oder ein Schiff"],
    freePieces: (left) => [
      left > 1 ? `Lege ${left} Straßen oder Schiffe umsonst` : "Lege eine Straße oder ein Schiff umsonst",
      "legt Straßen oder Schiffe umsonst",
    ],
    rob: ["Versetze den Räuber oder den Piraten", "versetzt Räuber oder Pirat"],
    gold: (count) => [`Gold! Wähle ${counted(count, "Rohstoff", "Rohstoffe")}`, "wählt Rohstoffe für Gold"],
  },

  log: {
    atSea: (water) => say`im ${water}`,
    builtShip: (who, berth) => say`${who} baut ein Schiff ${berth}`,
    movedShip: (who, berth) => say`${who} versetzt ein Schiff, es liegt jetzt ${berth}`,
    movedPirate: (who, pirate, water) => say`${who} setzt den ${pirate} ins ${water}`,
    fogLifted: (who, found) => say`${who} entdeckt ${found} im Nebel`,
    goldPicked: (who, cards) => say`${who} nimmt ${cards} für Gold`,
    islandSettled: (who, flag, points) =>
      say`${who} besiedelt eine neue Insel ${flag} und bekommt ${extraPoints(points)}`,
  },

  news: {
    boarded: (who) => say`${who} schickt dir den Piraten an Bord`,
    youFound: (found) => say`Der Nebel lichtet sich: Du entdeckst ${found}`,
    yourIsland: (points) => `Eine neue Insel! Du bekommst ${extraPoints(points)}`,
  },

  hints: {
    coast: "An der Küste darfst du mit einem Schiff beginnen. Es führt zu anderen Inseln.",
    gold: "Für Gold bekommst du Rohstoffe deiner Wahl.",
    pirate: "Der Räuber sperrt ein Feld. Der Pirat hält Schiffe auf und plündert sie.",
    fog: "Erreiche eine Ecke des Nebels. Neues Land bringt dir einen Rohstoff.",
    islands: (points) => `Segle los: Eine neue Insel zu besiedeln bringt ${extraPoints(points)}.`,
    sail: "Einmal pro Zug darf das vorderste Schiff umsonst weiterziehen. Tippe es an.",
  },
};
