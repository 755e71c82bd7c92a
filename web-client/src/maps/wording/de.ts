import { say } from "../../wording/say";
import type { en } from "./en";

export const de: typeof en = {
  quota: (count, most) => `${count} von ${most} Karten`,
  full: (most) => `Du hast ${most} Karten, und mehr bewahrt dieser Server nicht für dich auf. Lösche erst eine.`,
  emptyTitle: "Noch keine eigene Insel",
  emptyText:
    "Male Land, Meer, Gold und Nebel auf das Spielbrett. Bots probieren die Karte aus, und ein Link holt deine Freunde dazu.",
  backToLobby: "Zurück zur Lobby",
  useInLobby: "In der Lobby verwenden",

  by: (author) => say`von ${author}`,
  playMap: (name) => `\u2068${name}\u2069 spielen`,
  edit: "Bearbeiten",
  editMap: (name) => `\u2068${name}\u2069 bearbeiten`,
  moreFor: (name) => `Mehr zu \u2068${name}\u2069`,
  duplicate: "Duplizieren",
  duplicated: (name) => `Die Kopie heißt „\u2068${name}\u2069“.`,
  download: "Herunterladen",
  delete: "Löschen",
  keep: "Behalten",
  deleteTitle: (name) => say`„${name}“ löschen?`,
  deleteHelp:
    "Ihr Link gilt dann nicht mehr. Spiele und Lobbys mit dieser Karte behalten sie, und auch alle, die sie kopiert haben.",
  deleted: "Die Karte ist gelöscht.",

  shareTitle: "Diese Karte teilen",
  shareHelp: "Wer den Link hat, kann die Karte ansehen, spielen und kopieren. Ändern kann sie nur, wem sie gehört.",
  link: "Link zur Karte",
  lookAtThis: (name) => `Sieh dir diese Karte an: ${name}`,

  picture: "Die Karte, einmal verteilt",
  dealtAnew: "Was nicht festgelegt ist, wird für jedes Spiel neu verteilt.",
  playIt: "Darauf spielen",
  notFor: (count) => (count === 1 ? "Zu einem Spiel passt sie nicht" : `Zu ${count} Spielen passt sie nicht`),
  copyToMine: "Zu meinen Karten kopieren",
  copied: "Sie ist jetzt bei deinen Karten.",
  openInEditor: "Im Editor öffnen",
  goneTitle: "Diese Karte gibt es nicht mehr",
  goneText: "Sie wurde gelöscht, oder der Link ist unvollständig. Spiele, die darauf gespielt wurden, haben sie noch.",

  upload: "Datei hochladen",
  uploading: "Wird gelesen…",
  uploadHelp:
    "Die Datei kann eine hexhold-Karte oder eine .game-Datei von Pioneers sein. Du kannst sie auch auf diese Seite ziehen.",
  tooLarge: (kib) => `Die Datei einer Karte darf höchstens ${kib} KiB haben.`,
  added: (name) => say`„${name}“ ist bei deinen Karten`,
  notAdded: (file) => say`${file} wurde nicht aufgenommen`,
  leftOut: "Nicht alles wurde übernommen",
  showMap: "Karte zeigen",
  mend: "Im Editor ausbessern",
};
