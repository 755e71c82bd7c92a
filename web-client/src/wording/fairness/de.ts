import type { en } from "./en";

export const de: typeof en = {
  title: "Faire Würfel",
  promise:
    "Die Insel und aller Zufall stammen aus einem geheimen Startwert. Seine Prüfsumme ist von Anfang an zu sehen, also kann ihn niemand unbemerkt austauschen.",
  hash: "Prüfsumme des Startwerts (SHA-256)",
  keepHash: "Heb dir die Prüfsumme auf. Den Startwert siehst du, wenn das Spiel vorbei ist.",
  seed: "Der Startwert",
  check: "Prüf es selbst",
  checkHash: "Das muss die Prüfsumme ausgeben, die du am Anfang gesehen hast:",
  checkLuck: "Lade die Aufzeichnung herunter. Das bestätigt, dass aller Zufall darin aus dem Startwert stammt:",
  limit:
    "Das beweist, dass niemand die Würfel während des Spiels verändert hat. Es beweist nicht, dass der Betreiber des Servers den Startwert weder ausgesucht noch angesehen hat.",
  noSeed: "Dieses Spiel kam ohne Startwert, darum lässt sich sein Zufall nicht prüfen.",
};
