import type { en } from "./en";

export const de: typeof en = {
  together: "Alle gewinnen gemeinsam, oder niemand.",
  goal: (last) =>
    `Beladet das Raumschiff bis zum Ende von Runde ${last} mit allen fünf Rohstoffen, und spielt die Bibliothek und die Universität. Sie sind zwei der neun Entwicklungskarten; die drei anderen Punktkarten bewirken nichts.`,
  placing:
    "Reihum setzt ihr je vier Figuren umsonst: eine Siedlung an der Küste, von dort zwei Straßen hintereinander und an deren Ende eine zweite Siedlung. Beide Siedlungen müssen mindestens vier Kanten von denen der anderen entfernt sein, zu viert drei.",
  firstCards:
    "Die im Landesinneren bringt dir eine Karte für jedes angrenzende Feld. Liegen beide an der Küste, wählst du.",
  building:
    "Zum Bauen tippst du auf eine helle Stelle und bestätigst. Straßen schließen an jede Figur an, die mit deinen verbunden ist, und kein Gebäude versperrt sie. Eine Siedlung braucht eine Straße und freie Nachbarecken. Eine Stadt ersetzt eine eigene Siedlung.",
  rolling:
    "Würfle. Jedes Feld mit dieser Zahl bringt jeder Siedlung daran eine Karte und jeder Stadt zwei. Danach baust du, gibst Karten und handelst mit der Bank. Es gibt keine Punkte und keinen Räuber.",
  teamwork: "Zusammenarbeit",
  giving:
    "Wessen Figuren sich berühren, ist verbunden, auch über Dritte. Ihr baut dann an den Straßen der anderen weiter, und nach deinem Wurf darfst du ihnen insgesamt drei Karten geben. Anderen Handel untereinander gibt es nicht. Um den anderen eine Stelle zu zeigen, tippe auf die Nadel und dann auf die Stelle.",
  theStarship: "Das Raumschiff",
  stocking: (size) =>
    `Jemand muss eine Stadt daran bauen. Wessen Straßen zu dieser Stadt führen, darf nach dem Wurf einen Laderaum füllen: mit ${size} Karten eines Rohstoffs auf einmal.`,
  ride: (harbors, collapses) =>
    `Zu Beginn jeder Runde reitet er einen Schritt, und seine Schritte zählen die Runden. In Runde ${harbors} schließen die Häfen. In den Runden ${collapses} bestimmen die Würfel eine Zahl, die kollabiert und nie wieder Erträge bringt.`,
  seven: (limit) =>
    `Wer mehr als ${limit} Karten hat, gibt die Hälfte ab. Dann bestimmt ein Würfel eine Katastrophe, die jede andere ersetzt. Das nächste Feld dieses Rohstoffs, dessen Zahl fällt, bringt nichts, und die Katastrophe ist vorbei.`,
  extraStep: "reitet einen Schritt mehr",
  whenToPlay:
    "Spiele eine pro Zug, aber nicht in dem Zug, in dem du sie gekauft hast. Für Bibliothek und Universität gilt beides nicht.",
};
