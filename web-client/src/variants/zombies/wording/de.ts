import { counted, say } from "../../../wording/say";
import type { en } from "./en";

const PIECES = { road: "Straße", settlement: "Siedlung", city: "Stadt" };
const WAYS = { cards: "Karten", pieces: "hellen Figuren", either: "Karten oder hellen Figuren" };
const hexes = (count: number) => counted(count, "Feld", "Felder");

export const de: typeof en = {
  graveyard: "Friedhof",
  knight: "Besiege alle Zombies auf einem Feld. Ab drei Rittern winkt das Größte Heer.",
  hordeOn: (size, place) => `${counted(size, "Zombie")} auf ${place}`,
  inDanger: (place) => `Eine 7 träfe das Gebäude an ${place}`,
  clear: (count) => `${hexes(count)} frei`,
  noAttacksYet: "Noch kein Angriff",
  sevenCostsMe: (damage) => (damage === 0 ? "Sicher vor der 7" : `Die 7 kostet dich ${damage}`),
  sevenCosts: (damage) => (damage === 0 ? "Sicher vor der 7" : `Die 7 kostet ${damage}`),

  raise: "Zombie wecken",
  raiseHere: "Hier wecken",
  spreadFromHere: "Von hier ausbreiten",
  willSpread: (count) => `Dieses Feld ist voll: Die Horde zieht auf ${counted(count, "Nachbarfeld", "Nachbarfelder")}.`,
  willOverrun: "Damit ist die Insel überrannt, und das Spiel endet.",
  kill: "Zombies besiegen",
  killHorde: (size) => `${counted(size, "Zombie")} besiegen`,

  payment: "Für den Angriff zahlen",
  owed: (damage) => `Noch ${damage}`,
  pays: (worth) => `zahlt ${worth}`,
  pieceWorth: (piece, worth, spare) => `Eine ${PIECES[piece]} zahlt ${worth}; entbehrlich: ${spare}`,
  payCard: "Eine Karte zahlen",
  payCards: (cards) => (cards === 0 ? "Zahlen" : `${cards} zahlen`),
  pickFirst: "Tippe erst auf die Karten, mit denen du zahlst.",
  noCards: "Keine Karten mehr: Tippe auf eine helle Figur.",
  giveUp: "Opfern",
  giveUpPiece: (piece, worth) => `Diese ${PIECES[piece]} opfern (zahlt ${worth})`,
  noChange: (owed) => `Du schuldest nur ${owed}, und Zombies geben nichts heraus.`,
  lastBuilding: "Das ist dein letztes Gebäude. Ohne es scheidest du aus.",

  prompts: {
    raise: ["Wähle das Feld, auf dem ein Zombie erwacht", "weckt einen Zombie"],
    hunt: ["Wähle ein Feld, das dein Ritter säubert", "jagt Zombies"],
    pay: (owed, ways) => [`Angriff! Zahle ${owed} mit ${WAYS[ways]}`, `schuldet den Zombies ${owed}`],
  },

  log: {
    rose: (horde, place) => say`Ein ${["", "zweiter ", "dritter "][horde - 1]}Zombie erwacht auf ${place}`,
    spread: (place, count) => say`Die Horde auf ${place} breitet sich auf ${hexes(count)} aus`,
    killed: (who, count, place) => say`${who} besiegt ${counted(count, "Zombie")} auf ${place}`,
    tooEarly: "Zu früh für einen Angriff: Es wird neu gewürfelt",
    attacked: "Die Zombies greifen an!",
    attackedInVain: "Die Zombies greifen an und treffen niemanden",
    hurt: (who, damage) => say`${who}: ${damage} Schaden`,
    paidCard: (who, good) => say`${who} opfert ${good}`,
    paidRoad: (who, route) => say`${who} opfert eine Straße ${route}`,
    paidBuilding: (who, place) => say`${who} opfert ein Gebäude an ${place}`,
    paidCity: (who, place) => say`${who} baut eine Stadt an ${place} zur Siedlung zurück`,
    wipedOut: (who) => say`${who} hat kein Gebäude mehr und scheidet aus`,
  },

  endings: {
    overrun: (round) => `Die Insel wurde in Runde ${round} überrannt.`,
    onPoints: "Die meisten Punkte gewinnen.",
    onCards: (cards) => `Bei gleichen Punkten gewinnt die vollere Hand, mit ${counted(cards, "Karte", "Karten")}.`,
    shared: "Gleich viele Punkte, gleich viele Karten: Der Sieg wird geteilt.",
    lastPlayer: "Überlebt! Alle anderen sind ausgeschieden.",
  },

  hints: {
    raise: "Zwei Zombies bedrohen Siedlungen, drei Städte. Wecke sie fern von dir.",
    hunt: "Besiege eine große Horde an deinen Gebäuden: Sie macht die 7 teuer.",
    pay: "Mische, wie du willst. Karten sind leichter zu ersetzen als Figuren.",
    danger: "Kratzspuren zeigen, was eine 7 träfe. Behalte Karten zum Zahlen.",
  },
};
