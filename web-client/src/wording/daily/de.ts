import { counted } from "../say";
import type { en } from "./en";

export const de: typeof en = {
  pitch: "Spielt über Tage. Niemand muss gleichzeitig online sein.",
  turnTime: {
    label: "Zeit für einen Zug",
    help: "Verpasst du eine Frist, spielt ein Bot diesen Zug für dich.",
  },
  hours: (count) => counted(count, "Stunde", "Stunden"),
  days: (count) => counted(count, "Tag", "Tage"),
  week: "1 Woche",
  summary: (time) => `Ein Zug am Tag: Alle haben ${time} Zeit für ihren Zug.`,
  seatIsKept: "Du kannst die Seite schließen. Dein Platz bleibt dir, und das Spiel steht auf deiner Startseite.",
  leaveForNow: "Startseite",
  giveUpSeat: "Meinen Platz aufgeben",
  slowPhase: "Nach jedem Zug würde die Bauphase der Reihe nach auf alle warten, und das kann Tage dauern.",
  skipPhase: "Wer bis zum eigenen Zug passt, kürzt sie ab.",
  avoidPhase: { paired: "Mit Doppelzügen spielen", none: "Ohne Bauphase spielen" },

  short: {
    days: (count) => `${count} T`,
    hours: (count) => `${count} Std`,
    minutes: (count) => `${count} Min`,
  },
  deadlines: "Fristen",
  deadlinesAt: (date) => `Fristen. Die Uhr läuft bis ${date}`,
  until: (date) => `bis ${date}`,
  noDeadline: "Im Moment läuft keine Frist.",

  mayClose: "Du kannst die Seite schließen.",
  nextGame: "Nächstes Spiel",
  offerWaits: "Dein Angebot wartet auf Antworten. Schließ die Seite oder spiel weiter.",
  missedDeadline: "Du hast eine Frist verpasst, darum spielt ein Bot für dich.",
  takeSeatBack: "Bin zurück",
  botPlayedForYou: "Du hast eine Frist verpasst, darum hat ein Bot für dich gespielt.",

  discard: {
    title: "Bei einer 7",
    help: "Musst du wegen einer 7 oder einer Karte abwerfen, während du weg bist, warten alle auf dich.",
    ask: "Mich fragen",
    plan: "Für mich abwerfen",
    asked: "Das Spiel wartet, bis du deine Karten gewählt hast.",
    planned: "Der Server wirft sofort ab und behält nach Möglichkeit diese Karten. Das siehst nur du.",
    keepFor: "Genug behalten für",
    keep: (good) => `${good} behalten`,
  },

  playback: {
    label: "Wiedergabe",
    sinceMyMove: "Seit deinem letzten Zug\u00a0…",
    lastRound: "Die letzte Runde …",
    again: "Letzte Runde abspielen",
    pause: "Wiedergabe anhalten",
    resume: "Wiedergabe fortsetzen",
    skip: "Zum Ende",
    nothing: "Es ist nichts geschehen, was sich abspielen ließe.",
  },
};
