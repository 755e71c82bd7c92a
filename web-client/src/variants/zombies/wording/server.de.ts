/** What the server says of this game: its card in the lobby, and why its rules refuse a move. */
export default {
  Zombies: "Zombies",
  "Every roll raises a zombie, and full hexes spill over.":
    "Jeder Wurf weckt einen Zombie, und volle Felder laufen über.",
  "On a 7 they attack: pay in cards, roads or houses.":
    "Bei einer 7 greifen sie an: Zahle mit Karten, Straßen oder Häusern.",
  "Reach ten points, or lead when the island is overrun.":
    "Erreiche zehn Punkte, oder führe, wenn die Insel überrannt wird.",
  "Discard on a 7": "Abwerfen bei einer 7",
  "Big hands lose half their cards before the zombies attack.":
    "Große Hände verlieren die Hälfte, bevor die Zombies angreifen.",
  'Counts only with "Discard on a 7": with more cards than this, you lose half.':
    "Gilt nur mit „Abwerfen bei einer 7“: Hast du mehr Karten, verlierst du die Hälfte.",

  "You have no cards left. Give up a piece instead.": "Du hast keine Karten mehr. Gib stattdessen eine Figur auf.",
  "You have no road left.": "Du hast keine Straße mehr.",
  "A building can go only after the roads that depend on it.":
    "Ein Gebäude kann erst nach den Straßen fallen, die von ihm abhängen.",
  "Pay for the zombies' attack first.": "Zahle zuerst für den Angriff der Zombies.",
  "You owe the zombies nothing now.": "Du schuldest den Zombies gerade nichts.",
  "Pay with a resource card that you hold.": "Zahle mit einer Rohstoffkarte, die du hast.",
  "Give up a road of yours that cuts no other off from your buildings.":
    "Gib eine Straße auf, die keine andere von deinen Gebäuden abschneidet.",
  "Give up a building of yours that leaves each of your roads leading to another.":
    "Gib ein Gebäude auf, ohne das jede deiner Straßen noch zu einem anderen führt.",
  "Pick a hex with the number rolled, where a zombie can rise or spread.":
    "Wähle ein Feld mit der gewürfelten Zahl, auf dem ein Zombie erscheinen oder sich ausbreiten kann.",
  "Pick a hex that has zombies on it.": "Wähle ein Feld mit Zombies.",
  "Choose where the zombie rises first.": "Wähle zuerst, wo der Zombie erscheint.",
  "Choose a hex for your knight to clear first.": "Wähle zuerst ein Feld, das dein Ritter säubert.",
};
