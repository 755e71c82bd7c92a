import type { en } from "./en";

export const de: typeof en = {
  goal: (points) => `Erreiche zuerst ${points} Siegpunkte, in deinem eigenen Zug.`,
  scoring:
    "Eine Siedlung zählt 1, eine Stadt 2. Die Längste Straße (ab fünf Stück) zählt 2, ebenso das Größte Heer (ab drei Rittern). Manche Entwicklungskarten zählen 1 und bleiben bis zum Ende verdeckt.",
  stalemate: "Kann niemand je wieder punkten, endet die Partie, und die meisten Punkte gewinnen.",
  awards:
    "Beide Auszeichnungen wechseln zu dem, der ihren Besitzer übertrifft. Eine fremde Siedlung teilt eine Straße.",
  setUp: "Aufbau",
  placing:
    "Reihum setzt ihr umsonst eine Siedlung auf eine Ecke und eine Straße daneben, dann in umgekehrter Reihenfolge ein zweites Paar. Zwei Gebäude dürfen nie auf benachbarten Ecken stehen.",
  firstCards: "Deine zweite Siedlung bringt dir eine Karte für jedes angrenzende Feld.",
  yourTurn: "Dein Zug",
  rolling:
    "Würfle. Jedes Feld mit dieser Zahl bringt jeder Siedlung daran eine Karte und jeder Stadt zwei. Die Punkte unter einer Zahl zeigen, wie wahrscheinlich sie ist. Danach handelst und baust du, so viel du willst.",
  shortage:
    "Reicht ein Rohstoff der Bank nicht für alle, bekommt ihn niemand. Steht er nur einer Person zu, nimmt sie den Rest.",
  building:
    "Zum Bauen tippst du auf eine helle Stelle und bestätigst. Straßen schließen an deine Figuren an, führen aber nicht durch fremde Gebäude. Eine Siedlung braucht eine Straße und freie Nachbarecken. Eine Stadt ersetzt eine Siedlung.",
  howToBuild: "Bauen",
  pieces: "Bauen kannst du nur, solange du die Figur noch hast: Ihr Knopf zeigt, wie viele übrig sind.",
  costs: "Kosten",
  items: { road: "Straße", settlement: "Siedlung", city: "Stadt", card: "Entwicklungskarte" },
  or: " oder ",
  playerTrading: "Nach dem Wurf dürfen alle mit der Person handeln, die am Zug ist. Beide Seiten müssen etwas geben.",
  bankTrading:
    "Die Bank gibt für vier gleiche Karten eine beliebige. Mit einem Gebäude am Hafen reichen drei, oder zwei von dem Rohstoff auf seinem Segel.",
  bigTable: "Ab fünf Personen",
  largerIsland: "Die Bank, der Kartenstapel und die Standardinsel sind größer, ab sieben Personen noch einmal.",
  extraBuilding: {
    special_phase:
      "Nach jedem Zug dürfen die anderen reihum bauen und Karten kaufen. Handeln, Karten spielen oder gewinnen können sie dabei nicht.",
    paired:
      "Nach jedem Zug bekommt die dritte Person zur Linken einen Zug ohne Wurf, die vierte, solange mindestens sieben mitspielen. Sie darf bauen, mit der Bank handeln, eine Karte spielen und gewinnen.",
  },
  extraBuildingOffered: "Eine Hausregel erlaubt das Bauen zwischen den eigenen Zügen.",
  aSeven: "Eine Sieben",
  seven: (limit) =>
    `Wer mehr als ${limit} Karten hat, gibt die Hälfte ab. Wer gewürfelt hat, versetzt den Räuber, der ein Feld lahmlegt, und stiehlt dort jemandem eine Karte.`,
  whenToPlay: "Spiele eine pro Zug, vor oder nach deinem Wurf, aber nicht in dem Zug, in dem du sie gekauft hast.",
  special: {
    volcano: {
      title: "Vulkane",
      text: "Bringt ein Gebirge mit einem Gebäude daran Erträge, wird ein Würfel geworfen. Bei einer 1 bricht es aus: Straßen und Siedlungen ringsum gehen verloren, Städte werden zu Siedlungen. Wer die letzte Figur verliert, scheidet aus.",
    },
    gold: {
      title: "Gold",
      text: "Bringt ein Hügel mit einem Gebäude daran Erträge, wird ein Würfel geworfen. Bei einer 6 findet Gold, wer gewürfelt hat: ein Punkt, der bleibt.",
    },
    technology: { title: "Technik", text: "Ein Pasch bringt dir einen zusätzlichen Rohstoff deiner Wahl." },
  },
};
