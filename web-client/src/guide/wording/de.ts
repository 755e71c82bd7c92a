import { say } from "../../wording/say";
import type { en } from "./en";

export const de: typeof en = {
  guide: "Anleitung",
  next: "Weiter",
  suggested: (place) => `Vorschlag: ${place}.`,
  leave: {
    title: "Anleitung beenden",
    text: "Das Spiel geht ohne sie weiter. Die Regeln stehen im Menü.",
    yes: "Allein weiterspielen",
    no: "Anleitung behalten",
  },

  goal: (points) => `Willkommen! Wer zuerst ${points} Punkte hat, gewinnt. Dafür baust du.`,
  hexes: (good, number) => say`Felder liefern Rohstoffe. Hier gibt es bei einer ${number} ${good}.`,
  dots: "Je mehr Tupfen unter einer Zahl stehen, desto öfter fällt sie.",
  settle: "Eine Siedlung erntet die Felder ringsum. Tippe auf diese gute Ecke und bestätige.",
  placeRoad: "Dazu eine Straße. Sie führt dorthin, wo du später siedeln kannst.",
  othersPlace: "Jetzt setzen die anderen, dann bist du wieder dran.",
  settleAgain: "Die zweite Siedlung erntet sofort. Such Rohstoffe, die dir noch fehlen.",
  placeRoadAgain: "Und noch eine Straße.",
  roll: "Jeder Zug beginnt mit einem Wurf. Würfle!",
  othersPlay: "Jetzt spielen die anderen. Auch ihre Würfe bringen dir Karten.",
  production: {
    paid: (roll, cards) => say`Wer an einer ${roll} gebaut hat, erntet jetzt. Du bekommst ${cards}.`,
    unpaid: (roll) => `Wer an einer ${roll} gebaut hat, erntet jetzt. Du gehst diesmal leer aus.`,
    seven: "Außer bei der 7 erntet, wer an der gewürfelten Zahl gebaut hat.",
  },
  hand: (gift) => `Das ist deine Hand. Im ersten Spiel gibt es je ${gift} Karten geschenkt.`,
  costs: "Mit Karten bezahlst du. Jeder dieser Knöpfe zeigt seinen Preis.",
  road: {
    task: (price) => say`Eine Straße kostet ${price} und schließt an deine Figuren an. Baue hier eine.`,
    fact: (price) => say`Eine Straße kostet ${price} und schließt an deine Figuren an.`,
  },
  settlement: {
    task: (price) => say`Eine Siedlung (${price}) zählt 1 Punkt. Sie braucht Straße und Abstand. Baue sie!`,
    roadFirst: "Siedlungen halten zwei Kanten Abstand. Baue dafür noch eine Straße.",
    fact: (price) => say`Eine Siedlung (${price}): 1 Punkt, braucht Straße und Abstand.`,
  },
  city: {
    task: (price) => say`Eine Stadt (${price}) zählt und erntet doppelt. Baue diese Siedlung aus.`,
    fact: (price) => say`Eine Stadt (${price}) ersetzt eine Siedlung und zählt doppelt.`,
  },
  card: {
    task: "Kaufe eine Entwicklungskarte: ein geheimer Punkt oder ein Trumpf für später.",
    fact: (price) => say`Entwicklungskarten (${price}) sind Punkte oder Trümpfe für später.`,
  },
  bank: {
    task: (give, get) => say`Dir fehlt eine Karte? Tausche bei der Bank ${give} gegen ${get}.`,
    fact: (rate) => `Tippe zum Tauschen auf eine Karte. Die Bank gibt 1 für ${rate} gleiche.`,
  },
  harbor: (any, own) => `Baust du am Hafen, will die Bank nur ${any} gleiche oder sogar nur ${own}.`,
  offer: {
    task: (give, get) => say`Mitspieler wollen oft weniger. Biete ihnen ${give} für ${get}.`,
    fact: "In deinem Zug darfst du auch den anderen jeden Tausch anbieten.",
    waiting: "Die anderen überlegen.",
    accepted: "Das kommt an! Wähle deinen Partner, dann gilt der Tausch.",
    declined: "Niemand will, das kommt oft vor. Zieh dein Angebot zurück.",
    theirs: "Ein Angebot für dich. Nimm an, wenn es dir hilft, oder lehne ab.",
  },
  knight: {
    task: "Eine Entwicklungskarte hattest du schon: den Ritter. Tippe ihn an und spiele ihn.",
    fact: "Der Ritter ist eine Entwicklungskarte, die den Räuber versetzt.",
  },
  robber: "Der Räuber sperrt ein Feld und stiehlt dort für dich. Schick ihn zu einem Gegner.",
  freeRoad: "Diese Straße ist umsonst. Setze sie auf eine helle Kante.",
  discard: (limit) => `Eine 7! Wer mehr als ${limit} Karten hat, gibt die Hälfte ab. Wähle sie aus.`,
  seven: (limit) => `Auch eine 7 ruft den Räuber. Hände über ${limit} Karten halbiert sie.`,
  largestArmy: "Wer die meisten Ritter spielt (ab 3), bekommt 2 Punkte dazu.",
  longestRoad: "Auch die längste Straße (ab 5 Stücken) bringt 2 Punkte.",
  endTurn: "Würfeln, handeln, bauen: Das ist ein Zug. Beende ihn, wenn du fertig bist.",
  closing: "Jetzt kannst du es. Viel Glück!",
  playOn: "Weiterspielen",
  newGame: "Neues Spiel",
};
