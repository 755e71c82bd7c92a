import type { en } from "./en";

export const de: typeof en = {
  confirmBuilds: "Vor dem Bauen nachfragen",
  confirmBuildsNote: "Ist das aus, baut ein Tippen sofort, wo sich der Zug zurücknehmen lässt.",
  autoRoll: "Von selbst würfeln",
  autoRollNote: (seconds) =>
    `Könntest du vorher etwas ausspielen, wird ${seconds} Sekunden gewartet, und ein Tippen hält das an.`,
  autoDecline: "Unbezahlbare Angebote ablehnen",
  autoDeclineNote: (seconds) =>
    `Damit das nichts verrät, geht jedes Nein von dir ${seconds} Sekunden nach dem Angebot hinaus, auch für ein Angebot, das du nicht anrührst.`,
  rollingIn: (seconds) => `Wurf in ${seconds}`,
  tapToStop: "Tippen stoppt",
  justMoved: "Ein Schalter hat eben für dich gezogen, darum galt das nicht. Tippe noch einmal, wenn du es so meinst.",
  skipBuilding: "Bis zu meinem Zug passen",
  skippingBuilding: "Ich passe bis zu meinem Zug",
};
