import type { Phrasebook } from "../../../wording/server/phrasebook";

/** This game's entry in the catalog, and why its rules refuse a move or a board. */
export default {
  "solitaire.title": "Solitär",
  "solitaire.summary_1": "Nur du und der Räuber, und jeder Wurf ist ein Zug.",
  "solitaire.summary_2": "Bei einer 7 zieht er von selbst weiter und kann das Feld zerstören, das er verlässt.",
  "solitaire.summary_3": "Erreiche zehn Punkte, bevor fünf Felder in Trümmern liegen.",

  "solitaire.map_deserts": "Solitär braucht eine Karte mit genau einer Wüste, in die der Räuber heimkehrt.",
  "solitaire.map_too_small": "Solitär braucht eine Karte mit mindestens fünf Feldern, die der Räuber zerstören kann.",
  "solitaire.no_knight": "Um den Räuber abzuwehren, brauchst du einen ungespielten Ritter.",
  "solitaire.robber_first": "Stell dich zuerst dem Räuber, oder wehre ihn mit einem Ritter ab.",
  "solitaire.bad_forfeit": "Wähle eine Entwicklungskarte, die du hast.",
  "solitaire.forfeit_first": "Gib zuerst eine Entwicklungskarte ab.",
  "solitaire.no_partner": "Du bist allein auf der Insel, also handle mit der Bank.",
  "solitaire.already_rolled": "Beende deinen Zug, dann wird für den nächsten gewürfelt.",

  "solitaire.one_desert": "Dieses Spiel braucht genau eine Wüste",
} satisfies Phrasebook<"solitaire">;
