import type { en } from "./en";

export const de: typeof en = {
  classicFirst: "Zuerst das Grundspiel,",
  thenWar:
    "mit Uran statt Erz und dem üblichen Räuber und den Rittern. Ist es gewonnen, beginnt auf derselben Insel der Krieg.",
  theWar: "Dann der Krieg",
  handOver:
    "Alles Uran geht an die Bank zurück, und alle bekommen drei. Der Terrorist ersetzt den Räuber, eine Wasserstoffbombe die Punktkarten im Stapel, und die Preise ändern sich. Wer nach dem Sieger sitzt, würfelt zuerst.",
  uranium: "Erz ist hier Uran, und deine zweite Siedlung bringt dir keine Karten.",
  survival:
    "Straßen, die der Terrorist zerstört, kosten dich die Längste Straße nicht. Auch ohne Gebäude würfelst du weiter, spielst Karten und darfst eine Rakete haben.",
  goal: (lead) =>
    `Liege ${lead} Punkte vor allen anderen, verkünde es, und halte den Vorsprung bis zum Beginn deines nächsten Zugs.`,
  scoring:
    "Eine Siedlung zählt 1, eine Stadt 2. Die Längste Straße, das Größte Heer und das Größte Arsenal (ab drei Raketen) zählen je 1. Verschwindet das letzte Gebäude oder das letzte Land, verliert ihr alle.",
  roundLimit: (limit) =>
    `Nach ${limit} Kriegsrunden endet die Partie. Unter allen mit einem Gebäude gewinnen die meisten Punkte.`,
  opening:
    "Danach setzt ihr reihum je eine Straße oder Siedlung umsonst, bis jemand fünf Siedlungen oder keinen Platz mehr hat, und spielt diese Runde zu Ende. Dann bekommen alle drei Uran und wählen zwei andere Karten. Der Terrorist betritt die Wüste, und der erste Wurf fällt.",
  building:
    "Was du baust, muss über deine Straßen mit einem deiner Gebäude verbunden sein. Eine Straße ohne diese Verbindung ist blass gezeichnet, und andere dürfen sie überbauen.",
  missiles: "Raketen",
  launching:
    "Du darfst eine je Siedlung und zwei je Stadt haben und mit ihnen handeln. In deinem Zug kannst du alle starten, die du nicht erst in diesem Zug bekommen hast. Wer ein Gebäude an einem Ziel hat, darf auf Felder an den Gebäuden des Angreifers zurückschlagen, und auch darauf darf geantwortet werden. Dann schlägt alles der Reihe nach ein.",
  striking:
    "Ein getroffenes Feld ist verstrahlt und bringt nichts mehr. Für jedes Gebäude daran fällt ein Würfel: Bei 3 oder weniger wird eine Siedlung zerstört und eine Stadt zur Siedlung. Ein Treffer auf den Terroristen nimmt ihn vom Spielfeld, bis er wieder versetzt wird.",
  theClimate: "Das Klima",
  theWrath: "Der Zorn der Natur:",
  wrath:
    "Solange genau die Hälfte der Felder mit Zahl verstrahlt ist, bringt ein Feld dreifachen Ertrag und zerstört dann jede Figur ringsum.",
  theFlood: "Die Flut:",
  flood: (at) =>
    `Bei mehr als der Hälfte (auf dieser Insel ${at}) versinkt die Küste mit allen Häfen, und der Rest der Insel erholt sich.`,
  seven: (limit) =>
    `Wer mehr als ${limit} Karten hat, gibt die Hälfte ab, alle bekommen ein Uran, und wer gewürfelt hat, versetzt den Terroristen. Neben ihm darf nichts gebaut werden. Wer ihn versetzt, darf dort einen Anschlag versuchen: auf eine Straße (5 oder weniger), auf ein Gebäude (3 oder weniger) oder auf eine Rakete, die gestohlen sofort einschlägt (2 oder weniger). Das Opfer darf mit Rittern neue Würfe erzwingen.`,
};
