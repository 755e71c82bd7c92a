/** The classic game's title, summary and house rules. */
export const catalog = {
  Classic: "Klassisch",
  "Settle an island with roads, settlements and cities.": "Besiedle eine Insel mit Straßen, Siedlungen und Städten.",
  "The dice pay out resources: trade for what you lack.": "Die Würfel bringen Rohstoffe: Ertausche, was dir fehlt.",
  "The first to ten points wins.": "Wer zuerst zehn Punkte hat, gewinnt.",
  "Points to win": "Punkte zum Sieg",
  "Fewer points make a shorter game.": "Mit weniger Punkten wird das Spiel kürzer.",
  "Safe hand size": "Sichere Kartenzahl",
  "With more cards than this, a 7 costs you half.": "Hast du mehr Karten, kostet dich eine 7 die Hälfte.",
  "Friendly robber": "Freundlicher Räuber",
  "The robber spares players who show 2 points or fewer.": "Der Räuber verschont alle, die höchstens 2 Punkte zeigen.",
  Rolls: "Würfe",
  Dice: "Würfel",
  "Deck of 36": "36 Karten",
  "A deck deals every pair of dice once before any comes again.":
    "Mit Karten kommt jedes Würfelpaar einmal, bevor sich eines wiederholt.",
  Island: "Insel",
  Spiral: "Spirale",
  Random: "Zufällig",
  Balanced: "Ausgewogen",
  Beginner: "Einsteiger",
  "Balanced evens out resources and corners. Beginner is one fixed, fair island.":
    "„Ausgewogen“ gleicht Rohstoffe und Ecken aus. „Einsteiger“ ist eine feste, faire Insel.",
  "Extra building": "Zusätzliches Bauen",
  "Special phase": "Bauphase",
  None: "Keines",
  "Paired turns": "Doppelzüge",
  "A chance to build between your turns, so that a big table keeps moving.":
    "Du darfst auch zwischen deinen Zügen bauen, damit eine große Runde in Schwung bleibt.",
  Volcanoes: "Vulkane",
  "Mountains that yield erupt one time in six, and wreck what stands round them.":
    "Gebirge brechen bei jedem sechsten Ertrag aus und verwüsten, was um sie herum steht.",
  Gold: "Gold",
  "Hills that yield give the roller a victory point one time in six.":
    "Hügel bringen bei jedem sechsten Ertrag einen Siegpunkt für den, der gewürfelt hat.",
  Technology: "Technologie",
  "Doubles give the roller a resource of their choice.": "Wer einen Pasch würfelt, nimmt einen Rohstoff nach Wahl.",
};
