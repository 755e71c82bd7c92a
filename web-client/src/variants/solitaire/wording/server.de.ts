/** What the server says of this game: its card in the lobby, and why its rules refuse a move. */
export default {
  Solitaire: "Solitär",
  "Just you and the robber, and every roll is a turn.": "Nur du und der Räuber, und jeder Wurf ist ein Zug.",
  "On a 7 he roams by himself, and may destroy the hex he leaves.":
    "Bei einer 7 zieht er von selbst weiter und kann das Feld zerstören, das er verlässt.",
  "Reach ten points before five hexes lie in ruins.": "Erreiche zehn Punkte, bevor fünf Felder in Trümmern liegen.",

  "It takes an unplayed knight to repel the robber.":
    "Um den Räuber abzuwehren, brauchst du einen ungespielten Ritter.",
  "Face the robber first, or repel him with a knight.":
    "Stell dich zuerst dem Räuber, oder wehre ihn mit einem Ritter ab.",
  "Pick a development card that you hold.": "Wähle eine Entwicklungskarte, die du hast.",
  "Give up a development card first.": "Gib zuerst eine Entwicklungskarte ab.",
  "You are alone on the island, so trade with the bank.": "Du bist allein auf der Insel, also handle mit der Bank.",
  "End your turn, which rolls for the next.": "Beende deinen Zug, dann wird für den nächsten gewürfelt.",
};
