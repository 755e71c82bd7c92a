import { counted } from "../../../../wording/say";
import type { en } from "./en";

export const de: typeof en = {
  scoring:
    "Jede Landkarte hat ihr eigenes Ziel. Eine Siedlung zählt 1, eine Stadt 2. Die Längste Handelsroute (ab fünf Stück) zählt 2, ebenso das Größte Heer (ab drei Rittern). Manche Entwicklungskarten zählen 1 und bleiben bis zum Ende verdeckt.",
  tradeRoute:
    "Für eine Handelsroute zählen Straßen und Schiffe, doch sie wechselt nur an deinen Gebäuden zwischen beiden. Ein fremdes Gebäude teilt sie. Beide Auszeichnungen wechseln zu dem, der ihren Besitzer übertrifft.",
  setUp:
    "Auf manchen Landkarten beginnen alle auf demselben Land. An der Küste darfst du statt der Straße ein Schiff legen.",
  pieces:
    "Zum Bauen tippst du auf eine helle Stelle und bestätigst. Straßen schließen an deine Straßen und Gebäude an, führen aber nicht durch fremde Gebäude. Eine Siedlung braucht deine Straße oder dein Schiff und freie Nachbarecken. Eine Stadt ersetzt eine Siedlung.",
  bigTable:
    "Die Landkarte, die Bank und der Kartenstapel sind größer. Zwischen den Zügen darfst du Schiffe bauen, aber nicht versetzen.",
  ships: "Schiffe",
  building:
    "Ein Schiff liegt auf einer Kante am Meer und schließt an dein Schiff oder Gebäude an, nie an eine Straße. An eine Küste passt eine Straße oder ein Schiff, nicht beides. Wo dein Schiff Land berührt, darfst du siedeln.",
  moving:
    "Einmal pro Zug darfst du nach dem Wurf das Schiff am offenen Ende einer Linie dorthin versetzen, wo du eins bauen könntest. Das gilt nicht für ein Schiff aus diesem Zug, eins beim Piraten oder eins in einer Linie, die zwei deiner Gebäude verbindet.",
  goldFields: "Goldfelder",
  gold: "Fällt die Zahl eines Goldfelds, bringt jede Siedlung daran einen Rohstoff nach Wahl und jede Stadt zwei.",
  newIslands: "Neue Inseln",
  bonus: (points) =>
    `Deine erste Siedlung auf jeder Insel, auf der du nicht begonnen hast, bringt ${counted(points, "Sonderpunkt", "Sonderpunkte")}, auch wenn andere schon dort sind. Eine Flagge zeigt sie an. Land hinter einem Wüstengürtel zählt als Insel.`,
  noBonus: "Auf dieser Landkarte bringt eine neue Insel keine Sonderpunkte.",
  fog: "Nebel",
  exploring:
    "Erreicht auf einer Landkarte mit Nebel ein Schiff oder eine Straße eine seiner Ecken, wird das Feld aufgedeckt. Ist es Land, bekommst du einen seiner Rohstoffe. Die Seekarte zeigt, was noch verborgen ist. Das Aufdecken lässt sich nicht zurücknehmen.",
  bankTrading:
    "Die Bank gibt für vier gleiche Karten eine beliebige. Mit einem Gebäude am Hafen reichen drei, oder zwei von dem Rohstoff auf seinem Schild.",
  pirate:
    "Stattdessen darf der Pirat auf ein anderes Meerfeld ziehen und jemanden mit einem Schiff daran bestehlen. Neben dem Piraten wird kein Schiff gebaut, und keins fährt hin oder weg.",
};
