import { counted, say } from "../../../wording/say";
import type { en } from "./en";

export const de: typeof en = {
  lake: "See",
  infiltrator: "Eindringling",
  infiltratorOn: (benefit) => `Der Eindringling auf ${benefit}`,
  frontier: "Grenzland",
  outpost: (folk) => `Außenposten: ${folk}`,
  folks: { green: "Grünes Volk", merchants: "Händler", scientists: "Forscher", diplomats: "Diplomaten" },
  knight: "Versetze den Räuber oder den Eindringling und stiehl eine Karte. Ab drei Rittern winkt das Größte Heer.",
  specialPoints: { name: "Sonderpunkte", rule: "bei den Diplomaten gekauft" },
  settlementPoints: "je 1 Punkt, aber keiner für eine freie Siedlung",

  tokens: "Vorteilsplättchen",
  free: "frei",
  extra: (good) => ({ name: `${good} +1`, help: `Bringt dir ein Wurf ${good}, bekommst du eine Karte mehr.` }),
  trade: (good) => ({ name: `${good} 2:1`, help: `Tausche zwei ${good} bei der Bank gegen eine beliebige Karte.` }),
  benefits: {
    free_roads: {
      name: "Freie Straßen",
      help: "Solange du eine ungerade Zahl von Straßen hast, kostet die nächste nur einen Lehm.",
    },
    free_development: {
      name: "Freie Entwicklung",
      help: "Solange du eine ungerade Zahl von Entwicklungskarten hast, gespielt oder nicht, kostet die nächste nur ein Erz.",
    },
    free_settlements: {
      name: "Freie Siedlungen",
      help: "Errichte für ein Getreide eine freie Siedlung. Sie bringt Erträge, aber weder Punkt noch Vorteil noch Stadt, bis du den Preis einer Siedlung für sie zahlst.",
    },
    short_distance: {
      name: "Kurzer Abstand",
      help: "Einmal pro Zug siedelst du für eine Karte mehr direkt neben einem Gebäude, aber nicht an einem Feld oder Außenposten, der schon drei hat. Zwei deiner Städte dürfen nie Nachbarn sein.",
    },
    anti_pirate: {
      name: "Piratenabwehr",
      help: "Einmal pro Zug verbannst du den Räuber oder den Eindringling umsonst, oder du versetzt einen von beiden für eine Karte und stiehlst wie üblich.",
    },
    immunity: {
      name: "Immunität",
      help: "Bei einer 7 darfst du vier Karten mehr halten, und der Räuber bestiehlt dich nie. Der Eindringling schon.",
    },
    helping_hand: {
      name: "Helfende Hand",
      help: "Einmal pro Zug ziehst du eine Karte bei jemandem, der mehr Punkte zeigt als du.",
    },
    relief_fund: {
      name: "Hilfsfonds",
      help: "Bringt dir irgendein Wurf außer der 7 nichts, darfst du eine Karte mit der Bank tauschen.",
    },
    points_for_sale: {
      name: "Punktekauf",
      help: "Kaufe einen Punkt für 4 Wolle oder, einmal im Spiel, zwei für 6. Es gibt vier, und sie bleiben dir.",
    },
    persuasion: {
      name: "Überredung",
      help: "Einmal pro Zug muss jemand eine Karte mit dir tauschen; fehlt sie dort, hast du einen zweiten Versuch. Nie dieselbe Person zwei Züge nacheinander.",
    },
  },
  status: { unclaimed: "zu haben", ready: "bereit", used: "genutzt", waiting: "wartet", blocked: "blockiert" },
  why: {
    unclaimed: "Baue eine Siedlung auf seine Ecke, um diesen Vorteil zu bekommen.",
    ready: "Der Vorteil wirkt, bis der Eindringling auf ihm landet.",
    used: "Der Vorteil ist fürs Erste aufgebraucht.",
    waiting: "Der Vorteil wirkt, sobald dieser Zug vorbei ist.",
    blocked: "Solange der Eindringling hier steht, wirkt der Vorteil nicht, und niemand kann auf seiner Ecke siedeln.",
  },
  pointsLeft: (count) => `Noch zu kaufen: ${count}.`,
  panel: "Vorteile",
  mine: "Deine Vorteile",
  noneYet:
    "Siedle an einem Außenposten, um einen Vorteil zu bekommen. Tippe auf ein Plättchen, um zu sehen, was es kann.",

  items: { free_settlement: "Freie Siedlung", special_point: "Sonderpunkt", two_special_points: "Zwei Sonderpunkte" },
  aboutFreeSettlement:
    "Eine freie Siedlung: Sie bringt Erträge und blockiert, aber Punkt und Vorteil erst nach ihrem Ausbau.",
  priced: (deed, price) => say`${deed} für ${price}`,
  convert: "Ausbauen",
  makeSettlement: "Zur Siedlung ausbauen",
  settleClose: (good) => say`Hier siedeln, für 1 ${good} mehr`,
  moveInfiltrator: "Eindringling",
  blocks: (benefit) => say`Der Eindringling blockiert ${benefit}`,
  banish: "Verbannen",
  banishPirate: (pirate) => say`Den ${pirate} verbannen`,
  movePirate: "Piraten versetzen",
  pay: (good) => say`${good} zahlen`,
  helpingHand: "Helfende Hand",
  buyPoints: "Punkte kaufen",
  onePoint: "Ein Punkt",
  twoPoints: "Zwei Punkte",

  passByItself: "Beim Hilfsfonds immer passen",
  alwaysPass: "Immer passen",
  pass: "Passen",
  persuade: "Überreden",
  swap: "Tauschen",
  holds: (cards) => counted(cards, "Karte", "Karten"),
  missedAgain: "Wieder daneben. Die Überredung ist für diesen Zug aufgebraucht.",
  noSwap: "Diesmal nicht",
  nothingFor: "Dafür kann dir die Bank nichts geben.",

  begun: {
    freeSettlement: "Tippe auf eine helle Ecke für eine freie Siedlung",
    convert: "Tippe auf die freie Siedlung, die du ausbaust",
    banish: "Wähle den Piraten, den du verbannst",
    movePirate: "Wähle die Karte, die du fürs Versetzen zahlst",
    helpingHand: "Wähle, bei wem du eine Karte ziehst",
    buyPoints: "Wähle, wie viele Punkte du kaufst",
    persuade: "Überredung: Wähle eine Person und einen Tausch",
    persuadeAgain: "Daneben! Du hast noch einen Versuch",
  },

  prompts: {
    pirate: ["Setze den Räuber auf ein Feld oder den Eindringling auf einen Außenposten", "versetzt einen Piraten"],
    relief: ["Hilfsfonds: Tausche eine Karte oder passe", "darf den Hilfsfonds nutzen"],
  },

  log: {
    gained: (who, benefit) => say`${who} erhält ${benefit}`,
    used: (who, benefit) => say`${who} nutzt ${benefit}`,
    gotMore: (who, good, folk) => say`${folk}: ${who} bekommt 1 ${good} mehr`,
    left: (pirate) => say`Der ${pirate} verlässt das Spielfeld`,
    banished: (who, pirate) => say`${who} verbannt den ${pirate}`,
    pitched: (who, place) => say`${who} errichtet eine freie Siedlung an ${place}`,
    converted: (who, place) => say`${who} baut die freie Siedlung an ${place} aus`,
    relieved: (who, fund, give, get) => say`${who} gibt dem ${fund} ${give} für ${get}`,
    bought: (who, count, folk) => say`${who} kauft ${count === 1 ? "einen Punkt" : "zwei Punkte"} bei den ${folk}`,
    persuaded: (who, other, give, get) => say`${who} überredet ${other}, ${get} gegen ${give} zu tauschen`,
    askedInVain: (who, other, get) => say`${who} bittet ${other} vergeblich um ${get}`,
  },

  hints: {
    outposts: "Ecken am Außenposten bringen Vorteile. Tippe auf ein Plättchen.",
    pirate: "Der Räuber sperrt ein Feld, der Eindringling den Vorteil einer Ecke.",
    waiting: "Dein neuer Vorteil wirkt, sobald dieser Zug vorbei ist.",
    trade: "Häfen gibt es nicht. Die Bank will drei gleiche Karten und eine beliebige.",
  },

  plainRate: "Die Bank gibt eine Karte für drei gleiche und eine beliebige vierte.",
};
