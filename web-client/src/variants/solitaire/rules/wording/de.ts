import type { en } from "./en";

export const de: typeof en = {
  goal: (points, limit) => `Erreiche ${points} Siegpunkte, bevor der Räuber ${limit} Felder zerstört.`,
  scoring:
    "Eine Siedlung zählt 1, eine Stadt 2. Fünf Straßen am Stück zählen 2, ebenso drei gespielte Ritter. Manche Entwicklungskarten zählen 1.",
  placing:
    "Setze umsonst zwei Siedlungen, jede mit einer Straße daneben und nicht auf benachbarte Ecken. Beide bringen dir eine Karte für jedes angrenzende Feld. Der Räuber beginnt in der Wüste.",
  building:
    "Zum Bauen tippst du auf eine helle Stelle und bestätigst. Straßen schließen an deine Figuren an. Eine Siedlung braucht eine Straße und freie Nachbarecken. Eine Stadt ersetzt eine Siedlung.",
  everyRoll: "Jeder Wurf ist ein Zug",
  rolling:
    "Jedes Feld mit der Zahl bringt einer Siedlung daran eine Karte und einer Stadt zwei. Ein Pasch bringt dazu einen Rohstoff deiner Wahl. Baue und handle mit der Bank, so viel du willst, und würfle dann weiter.",
  repelling: "Du darfst einen ungespielten Ritter abgeben, dann passiert nichts. Andernfalls:",
  raid: (limit) => [
    `Bei mehr als ${limit} Rohstoffkarten gibst du die Hälfte ab.`,
    "Du verlierst eine ungespielte Entwicklungskarte deiner Wahl.",
    "Der Räuber würfelt und zieht auf das Feld mit dieser Zahl, das dir am meisten schadet, sonst in die Wüste.",
    "Für das verlassene Feld fällt ein Würfel. Bei 1 bis 4 ist es zerstört und bringt nie wieder Erträge.",
  ],
  ruins: "Die Wüste wird nie zerstört. Figuren und Häfen an einem zerstörten Feld bleiben.",
  whenToPlay: "Spiele eine pro Zug, aber nicht in dem Zug, in dem du sie gekauft hast.",
};
