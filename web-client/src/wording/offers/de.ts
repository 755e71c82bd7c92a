import { say } from "../say";
import type { en } from "./en";

export const de: typeof en = {
  list: "Angebote",
  offerBy: (name) => `Angebot von ${name}`,
  youOffer: "Du bietest",
  offers: (who) => say`${who} bietet`,
  offersYou: (who) => say`${who} bietet dir`,
  counters: (who) => say`${who} kontert`,
  terms: (give, get) => say`${give} für ${get}`,
  termsForYou: (give, get) => say`${give} für ${get}`,
  forAnything: (give) => say`${give} für das beste Gebot`,
  whatDoYouOffer: (give) => say`${give} Was bietest du?`,
  gainAndLoss: (gain, loss) => `Bekommen: ${gain || "ein Angebot"}. Geben: ${loss || "was du willst"}`,
  answer: {
    accepted: "hat angenommen",
    countered: "hat ein Gegenangebot gemacht",
    declined: "hat abgelehnt",
    thinking: "hat noch nicht geantwortet",
  },

  accept: "Annehmen",
  counter: "Kontern",
  decline: "Ablehnen",
  withdraw: "Zurückziehen",
  open: "Öffnen",
  tradeWith: (name) => `Mit ${name} tauschen`,
  among: (action, position, maker) => `${action}: Angebot ${position}, von ${maker}`,
  cannotAccept: "Dir fehlen die Karten, die dieses Angebot verlangt.",
  refuseAll: (name) => `Alle Angebote von ${name} ablehnen`,
  nowRefusing: (name) => `Du lehnst jetzt alle Angebote von ${name} ab. Ändern kannst du das im Menü unter Angebote.`,
  offersFrom: (who) => say`Angebote von ${who}`,

  show: (count) => (count === 1 ? "Angebot zeigen" : `${count} Angebote zeigen`),
  justChanged:
    "Die Angebote haben sich gerade geändert, daher zählt das nicht. Tippe noch einmal, wenn du es so meinst.",
  hide: "Angebote ausblenden",
  backToAll: (count) => `Alle ${count} Angebote`,
};
