import { counted } from "../../wording/say";
import type { en } from "./en";

export const de: typeof en = {
  admin: "Verwaltung",
  signIn: {
    title: "Verwaltung",
    help: "Gib das Token ein, mit dem der Server gestartet wurde: --admin-token oder HEXHOLD_ADMIN_TOKEN.",
    label: "Admin-Token",
    submit: "Anmelden",
  },
  wrongToken: "Das ist nicht das Admin-Token.",
  signOut: "Abmelden",
  refresh: "Aktualisieren",

  overview: "Dieser Server",
  figures: {
    sockets: "Verbindungen",
    players: "Spieler",
    lobbies: "Lobbys",
    running_games: "Laufende Spiele",
    finished_games: "Beendete Spiele",
    rooms_in_memory: "Aktive Räume",
    database_bytes: "Datenbank",
    backup_bytes: "Sicherungen",
    free_bytes: "Frei",
  },
  running: (version, when) => `Version ${version}, gestartet: ${when}`,
  hasPassword: "Mit Passwort geschützt",
  hasNoPassword: "Kein Passwort: offen für alle",
  storage: "Speicher",
  backUp: "Sicherung herunterladen",
  backingUp: "Sicherung wird erstellt …",
  backupHelp: "Sie enthält alle Spiele und Chats, also gib sie nicht weiter.",
  lastBackup: (when) => `Letzte Sicherung auf dem Server: ${when}`,
  noBackup: "Auf dem Server liegt keine Sicherung.",

  none: "Es gibt keine.",
  noMatch: "Dazu passt nichts.",
  backupsKeep: "Das lässt sich nicht rückgängig machen. Frühere Sicherungen enthalten das Entfernte weiterhin.",

  roomList: { title: "Räume", searchLabel: "Code oder Name suchen" },
  statuses: { lobby: "Lobby", playing: "Läuft", finished: "Beendet" },
  uploaded: "Hochgeladen",
  changed: (when) => `Geändert: ${when}`,
  connected: (count) => `${count} verbunden`,
  close: "Schließen",
  closeRoom: (code) => `Raum ${code} schließen`,
  closing: {
    lobby: "Alle darin werden hinausgeschickt, und die Lobby wird gelöscht.",
    playing: "Alle darin werden hinausgeschickt. Das Spiel endet ohne Sieger und bleibt unter den früheren Spielen.",
  },
  delete: "Löschen",
  deleteRoom: (code) => `Raum ${code} löschen`,
  deleting: "Alle darin werden hinausgeschickt. Spiel und Chat werden gelöscht, auch aus den früheren Spielen aller.",

  mapList: { title: "Landkarten", searchLabel: "Name oder Person suchen" },
  view: "Ansehen",
  viewMap: (name) => `Die Karte \u2068${name}\u2069 ansehen`,
  deleteMap: (name) => `Die Karte \u2068${name}\u2069 löschen`,
  deletingMap:
    "Wer sie gezeichnet hat, verliert sie, und ihr Link gilt nicht mehr. Räume, die sie gewählt haben, und die Kopien anderer behalten sie.",

  playerList: { title: "Spieler", searchLabel: "Name suchen" },
  joined: (when) => `Zuerst gesehen: ${when}`,
  seatedIn: (rooms) => counted(rooms, "Raum", "Räume"),
  online: "online",
  link: "Link",
  linkFor: (name) => `Link für \u2068${name}\u2069`,
  issuing:
    "Ein persönlicher Link holt eine Person zurück, die alle Geräte verloren hat. Er ersetzt ihren bisherigen Link, und wer ihn öffnet, spielt als sie.",
  issueLink: "Persönlichen Link erstellen",
  personalLink: "Persönlicher Link",
  sendLink: "Schick ihn nur dieser Person. Er wird nur einmal gezeigt, und sie kann ihn in den Einstellungen ersetzen.",
  erase: "Löschen",
  erasePlayer: (name) => `\u2068${name}\u2069 löschen`,
  erasing: [
    "Die Person wird auf allen Geräten abgemeldet. Ihr persönlicher Link, ihre Mitteilungen, Ligaplätze, ihr Chat, ihre Landkarten, ihre Uploads und Räume ohne andere Menschen werden gelöscht.",
    "Spiele mit anderen Menschen bleiben ohne ihren Namen erhalten, und ein Bot spielt für sie weiter.",
    "Ältere Sicherungen enthalten weiterhin ihren Namen und ihren Chat.",
    "Das ist keine Sperre: Sie kann neu anfangen.",
  ],
};
