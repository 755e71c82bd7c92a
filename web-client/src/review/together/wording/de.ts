import { say } from "../../../wording/say";
import type { en } from "./en";

export const de: typeof en = {
  joining: "Verbinde…",
  youLead: "Du führst",
  leads: (who) => say`${who} führt`,
  following: (who) => say`Du folgst ${who}`,
  backTo: (who) => say`Zurück zu ${who}`,
  isOffline: (who) => say`${who} ist offline`,
  joinReview: "Mitschauen",
  alone: "Noch ist niemand sonst da",
  followers: (following, away) =>
    `${following} ${following === 1 ? "folgt" : "folgen"}${away > 0 ? `, ${away} woanders` : ""}`,
  present: (people) => `${people} Leute sind hier`,
  steppedAway: "Du bist woanders",

  people: "Wer dabei ist",
  roles: { leads: "führt", offline: "offline", follows: "folgt", away: "woanders" },
  takeLead: "Führung übernehmen",
  handOver: "Übergeben",
  handOverTo: (name) => `Übergeben an ${name}`,
  nowYouLead: "Jetzt führst du. Die anderen sehen, was du zeigst.",
  nowLeads: (name) => `Jetzt führt ${name}.`,
  leave: "Allein weiterschauen",
  toResults: "Zurück zum Ergebnis",
  invite: "Link zu dieser Runde",
  inviteHelp: "Wer ihn öffnet, schaut hier mit.",
};
