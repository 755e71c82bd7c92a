import { say } from "../../../wording/say";
import type { en } from "./en";

export const de: typeof en = {
  starship: "Raumschiff",
  horseman: "Reiter",
  theHorseman: "Der Reiter",
  disasters: { lumber: "Fäule", brick: "Flut", grain: "Hungersnot", wool: "Seuche", ore: "Einsturz" },
  disaster: "Katastrophe",
  omens: { harbors: "Häfen schließen", collapse: "Kollaps", end: "Das Ende" },
  manual: "Ohne sie hebt das Raumschiff nicht ab. Spiele sie jederzeit in deinem Zug, auch gleich nach dem Kauf.",
  blank: "Nutzlos für Leute, die abreisen.",
  buyCard: "Zieh die oberste Entwicklungskarte. In diesem Stapel stecken die Bibliothek und die Universität.",

  round: (round, last) => `Runde ${round}/${last}`,
  dueIn: (rounds) => (rounds === 1 ? "nächste Runde" : `in ${rounds} Runden`),
  endsIn: (rounds) => `nach ${rounds === 1 ? "dieser Runde" : `${rounds} Runden`}`,
  dueAfter: (round, omens) => `Nach Runde ${round}: ${omens}`,
  dueAt: (round, omens) => `Runde ${round}: ${omens}`,
  strikesNext: (good) => say`bedroht ${good}`,
  threatens: (disaster, place) => `${disaster} bedroht ${place}`,
  collapsed: (place) => `Kollabiert: ${place}`,
  aboutShip: (size) => `Das Raumschiff. Baut eine Stadt daran und ladet dann ${size} von jedem Rohstoff ein.`,
  aboutCollapse: "Dieses Feld ist kollabiert und bringt nie wieder Erträge.",
  aboutDisaster: (disaster, good) => `${disaster}: Das nächste Feld mit ${good}, dessen Zahl fällt, bringt nichts.`,

  checklist: "Raumschiff",
  holds: "Laderäume",
  hold: (good, stocked) => `${good}: ${stocked ? "an Bord" : "noch nicht an Bord"}`,
  done: "Erledigt",
  cityAtShip: "Stadt am Schiff",
  roadsJoined: "Straßen verbunden",
  notFound: "noch verborgen",
  notPlayed: "nicht gespielt",
  onlyYourCards: "Die Karten sind verdeckt: Gezählt sind nur deine.",
  handsClosed: "Die Karten sind verdeckt.",
  enoughFor: (who, good) => say`${who} hat genug ${good}.`,
  needs: {
    city: "Erst muss jemand eine Stadt am Schiff bauen.",
    road: "Die eigenen Straßen müssen erst eine Stadt am Schiff erreichen.",
    turn: "Eingeladen wird im eigenen Zug, nach dem Wurf.",
  },
  connectedTo: (names) => `Verbunden mit ${names}`,

  startingCards: "Startkarten",
  takeFromHere: "Die Karten von hier nehmen",
  give: "Geben",
  giveCards: (left) => `Karten geben (noch ${left})`,
  yourCards: "Deine Karten",
  giveGood: (good) => `${good} geben`,
  gift: (good, to, held) => say`1 ${good} an ${to}${held !== undefined && ` (hat ${held})`}`,
  pickGift: "Wähle eine Karte und dann, wer sie bekommt.",
  stockShip: "Raumschiff beladen",
  stock: (cards) => say`${cards} einladen`,
  resignWarning: "Wenn du aufgibst, endet das Spiel, und alle verlieren.",

  begun: { give: "Wähle eine Karte und wer sie bekommt", stock: "Wähle den Laderaum, den du füllst" },

  prompts: {
    land: ["Lande: Setze eine Siedlung an die Küste", "landet"],
    road: (last) => [
      last ? "Lege die zweite Straße: An ihr Ende kommt eine Siedlung" : "Lege die erste von zwei Straßen in Folge",
      "legt Straßen",
    ],
    pick: ["Wähle die Siedlung, die deine Startkarten bringt", "wählt Startkarten"],
    after_roll: ["Baue, gib Karten oder beende deinen Zug", "baut und gibt"],
  },

  log: {
    joined: (who, icon) => say`${who} sind jetzt ${icon} verbunden`,
    gave: (who, to, card) => say`${who} gibt ${to} ${card}`,
    rode: (horseman, round) => say`Der ${horseman} erreicht Runde ${round}`,
    rideEnded: (horseman) => say`Der ${horseman} beendet seinen Ritt`,
    harborsFailed: "Die Bank tauscht nur noch 4:1",
    collapsed: (number) => `Die ${number} bringt nie wieder Erträge`,
    goneAlready: (number) => `Die ${number} war schon verloren`,
    looms: (disaster, good) => say`${disaster} bedroht den nächsten Ertrag an ${good}`,
    nearer: "Das Ende rückt näher",
    struck: (disaster, good) => say`${disaster} vernichtet ${good} und ist vorbei`,
    stocked: (who, starship, good) => say`${who} belädt das ${starship} mit ${good}`,
    liftedOff: "Das Raumschiff hebt mit allen an Bord ab",
  },

  endings: {
    escaped: "Abgehoben! Alle entkommen",
    escapedText: (round, last) => `Das Raumschiff ist in Runde ${round} von ${last} gestartet.`,
    outOfTime: "Der Reiter gewinnt",
    outOfTimeText: "Sein Ritt ist vorbei, und das Raumschiff steht noch am Boden.",
    resigned: "Die Flucht ist gescheitert",
    resignedText: (who) => say`${who} hat aufgegeben, und niemand fliegt ohne die anderen.`,
    noPoints: "Punkte gibt es nicht: Nötig waren fünf volle Laderäume und beide Karten.",
  },

  hints: {
    land: "Ihr gewinnt nur gemeinsam. Lande nah am Raumschiff, an Rohstoffen, die euch fehlen.",
    road: "Führe deine Straßen ins Land: Die Siedlung an ihrem Ende bringt deine Startkarten.",
    plan: "Baue zu den anderen und zum Raumschiff. Mit der Nadel zeigst du ihnen eine Stelle.",
    give: "Ihr seid verbunden! Du darfst pro Zug bis zu drei Karten weitergeben.",
    stock: "Du hast genug für einen Laderaum. Belade das Raumschiff, bevor eine 7 dir die Hälfte nimmt.",
    disaster: "Die Katastrophe verdirbt einen Ertrag der markierten Felder, dann ist sie vorbei.",
  },

  rules: {
    together: "Alle gewinnen gemeinsam, oder niemand.",
    goal: (last) =>
      `Beladet das Raumschiff bis zum Ende von Runde ${last} mit allen fünf Rohstoffen, und spielt die Bibliothek und die Universität. Sie sind zwei der neun Entwicklungskarten.`,
    rolling:
      "Würfle. Jedes Feld mit dieser Zahl bringt jeder Siedlung daran eine Karte und jeder Stadt zwei. Danach baust du, gibst Karten und handelst mit der Bank. Es gibt keine Punkte und keinen Räuber.",
    teamwork: "Zusammenarbeit",
    giving:
      "Wessen Figuren sich berühren, ist verbunden, auch über Dritte. Ihr baut dann an den Straßen der anderen weiter, und nach deinem Wurf darfst du ihnen insgesamt drei Karten geben. Anderen Handel untereinander gibt es nicht. Um den anderen eine Stelle zu zeigen, tippe auf die Nadel und dann auf die Stelle.",
    theStarship: "Das Raumschiff",
    stocking: (size) =>
      `Jemand muss eine Stadt daran bauen. Wessen Straßen zu dieser Stadt führen, darf nach dem Wurf einen Laderaum füllen: mit ${size} Karten eines Rohstoffs auf einmal.`,
    ride: (harbors, collapses) =>
      `Zu Beginn jeder Runde reitet er einen Schritt. In Runde ${harbors} schließen die Häfen. In den Runden ${collapses} bestimmen die Würfel eine Zahl, die kollabiert und nie wieder Erträge bringt.`,
    seven: (limit) =>
      `Wer mehr als ${limit} Karten hat, gibt die Hälfte ab. Dann bestimmt ein Würfel eine Katastrophe, die jede andere ersetzt. Das nächste Feld dieses Rohstoffs, dessen Zahl fällt, bringt nichts, und die Katastrophe ist vorbei.`,
    extraStep: "reitet einen Schritt mehr",
    whenToPlay:
      "Spiele eine pro Zug, aber nicht in dem Zug, in dem du sie gekauft hast. Für Bibliothek und Universität gilt beides nicht.",
  },
};
