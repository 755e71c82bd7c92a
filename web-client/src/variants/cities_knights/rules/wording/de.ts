import { say } from "../../../../wording/say";
import type { en } from "./en";

export const de: typeof en = {
  scoring:
    "Eine Siedlung zählt 1, eine Stadt 2 und eine Metropole 2 mehr. Die Längste Straße (ab fünf Stück) zählt 2. Jede Verteidigung, die du anführst, jede Siegpunktkarte und der Händler zählen 1. Kein Punkt ist verdeckt.",
  whatIsNew: "Wenn du das klassische Spiel kennst",
  differences: [
    "Städte bringen Handelswaren, mit denen du Ausbauten kaufst.",
    "Ausbauten bringen Fortschrittskarten. Entwicklungskarten und das Größte Heer gibt es nicht.",
    "Ritter sind Figuren auf dem Spielfeld. Sie schützen deine Städte vor den Barbaren, die ein dritter Würfel näher bringt.",
  ],
  advice:
    "Ein guter Anfang: Setze deine Stadt an Wald, Weide oder Gebirge, und sorge für einen aktiven Ritter, bevor die Barbaren zum ersten Mal landen.",
  setUp: "Dein zweites Gebäude ist eine Stadt. Sie bringt dir einen Rohstoff für jedes angrenzende Feld.",

  yourTurn:
    "Wirf drei Würfel. Zuerst gilt der Ereigniswürfel: Ein Schiff bewegt die Barbaren, jede andere Seite verteilt Fortschrittskarten. Dann bringt jedes Feld mit der Summe aus rotem und gelbem Würfel Erträge. Danach handelst und baust du, nutzt Ritter und spielst Karten, in beliebiger Reihenfolge.",
  commodities: "Handelswaren",
  yields: "Eine Siedlung bekommt wie immer einen Rohstoff pro Feld. Eine Stadt bekommt:",
  inHand:
    "Handelswaren hältst du mit den Rohstoffen auf der Hand. Sie werden genauso getauscht, gestohlen und abgegeben.",

  items: { knight: "Ritter", activation: "Ritter aktivieren", promotion: "Ritter befördern", wall: "Mauer" },

  barbarians: "Die Barbaren",
  attack: (steps) =>
    `Drei Seiten des Ereigniswürfels bewegen ihr Schiff, und mit Schritt ${steps} landen sie. Ihre Stärke ist die Zahl aller Städte. Dagegen steht die Stärke aller aktiven Ritter, und bei Gleichstand siegen die Ritter.`,
  ifWon: "Siegen die Ritter,",
  reward:
    "bekommt einen Punkt, wer am stärksten verteidigt. Bei Gleichstand ziehen diese stattdessen je eine Fortschrittskarte.",
  ifLost: "Siegen die Barbaren,",
  pillage:
    "wird eine Stadt dessen zur Siedlung, der am schwächsten verteidigt, bei Gleichstand je eine. Eine Metropole ist sicher, und wer keine andere Stadt hat, wird übergangen.",
  afterwards: "Danach sind alle Ritter inaktiv, und das Schiff legt von Neuem ab.",

  knights: "Ritter",
  hiring:
    "Ein Ritter steht auf einer freien Ecke an deinen Straßen und sperrt sie für fremde Straßen und jede Siedlung. Er beginnt inaktiv und verteidigt erst, wenn du ihn aktivierst. Einmal pro Zug kannst du ihn befördern, von einfach (1) über stark (2) zu mächtig (3). Von jeder Stärke hast du zwei.",
  acting: "Ein Ritter, der schon vor diesem Zug aktiv war, darf eins davon tun und ist dann inaktiv:",
  actions: [
    "Über deine Straßen auf eine freie Ecke ziehen.",
    "Dort einen schwächeren fremden Ritter vertreiben. Der weicht über seine Straßen aus oder verlässt das Spielfeld.",
    "Den Räuber von einem Nachbarfeld verjagen und stehlen wie bei einer 7.",
  ],

  improvements: "Ausbauten",
  levels:
    "Es gibt drei Bereiche mit je fünf Stufen. Stufe 1 kostet eine Handelsware, Stufe 2 zwei und so weiter. Zum Ausbauen brauchst du eine Stadt.",
  track: (track, commodity) => say`${track}, bezahlt mit ${commodity}.`,
  abilities: {
    science:
      "Stufe 3 ist das Aquädukt: Du nimmst einen Rohstoff nach Wahl, wenn dir ein Wurf außer der 7 nichts bringt.",
    trade: "Stufe 3 ist das Handelshaus: Du tauschst jede Handelsware 2:1 mit der Bank.",
    politics: "Stufe 3 ist die Festung: Du kannst Ritter zu mächtigen befördern.",
  },
  metropolis:
    "Wer in einem Bereich zuerst Stufe 4 erreicht, macht eine Stadt zu dessen Metropole. Nur wer zuerst Stufe 5 erreicht, kann sie übernehmen. Die Stufen 4 und 5 brauchen eine Stadt ohne Metropole, außer du hast die dieses Bereichs.",

  bankTrading:
    "Die Bank gibt für vier gleiche Karten eine beliebige, auch bei Handelswaren. Mit einem Gebäude am Hafen reichen drei, oder zwei von dem Rohstoff, den er zeigt.",
  walls:
    "Jede deiner drei Stadtmauern hebt diese Grenze um 2. Bis die Barbaren einmal gelandet sind, bleibt der Räuber stehen, und nichts wird gestohlen.",

  progressCards: "Fortschrittskarten",
  drawing:
    "Zeigt der Ereigniswürfel einen Bereich, ziehst du von dessen Stapel, wenn der rote Würfel höchstens deine Stufe plus 1 zeigt. Auf Stufe 0 ziehst du nie. Spiele nach deinem Wurf beliebig viele, auch eben gezogene; nur der Alchemist kommt vor dem Wurf. Vier darfst du behalten. Eine Siegpunktkarte zählt sofort.",

  atSea: "Ritter auf See",
  seaRules:
    "Die Barbaren greifen alle Inseln zugleich an. Ritter ziehen über deine Schiffe wie über Straßen, und ein bereiter darf den Piraten verjagen. Räuber und Pirat kommen mit dem ersten Angriff ins Spiel. Goldfelder bringen keine Handelswaren.",
  tradeRoute:
    "Schiffe zählen für die längste Strecke mit, doch sie wechselt nur an deinen Gebäuden zwischen Straße und Schiff.",

  largerIsland: "Die Bank und die Insel sind größer. Auf einer Landkarte mit Meer spielen bis zu sechs.",
  extraBuilding: {
    special_phase:
      "Nach jedem Zug dürfen die anderen reihum bauen, ausbauen und Ritter aktivieren und befördern. Handeln, Ritter ziehen, Karten spielen oder gewinnen können sie dabei nicht.",
    paired:
      "Nach jedem Zug bekommt die dritte Person zur Linken einen Zug ohne Wurf, die vierte, solange mindestens sieben mitspielen. Sie darf alles, was auf einen Wurf folgt, nur nicht mit anderen handeln.",
  },
};
