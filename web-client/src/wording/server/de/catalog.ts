/** The games' titles, summaries and house rules. */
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

  Solitaire: "Solitär",
  "Just you and the robber, and every roll is a turn.": "Nur du und der Räuber, und jeder Wurf ist ein Zug.",
  "On a 7 he roams by himself, and may destroy the hex he leaves.":
    "Bei einer 7 zieht er von selbst weiter und kann das Feld zerstören, das er verlässt.",
  "Reach ten points before five hexes lie in ruins.": "Erreiche zehn Punkte, bevor fünf Felder in Trümmern liegen.",

  Escape: "Flucht",
  "The island is dying, and you win or lose together.": "Die Insel stirbt, und ihr gewinnt oder verliert gemeinsam.",
  "Join your roads, share your cards and stock the starship.":
    "Verbindet eure Straßen, teilt eure Karten und beladet das Raumschiff.",
  "Lift off before the Horseman ends his ride.": "Hebt ab, bevor der Reiter seinen Ritt beendet.",
  "Open hands": "Offene Karten",
  "Team-mates see each other's cards.": "Alle im Team sehen die Karten der anderen.",

  "New Catan": "Neu-Catan",
  "Four alien outposts line the coast of a new planet.":
    "Vier fremde Außenposten säumen die Küste eines neuen Planeten.",
  "Settle beside them for twenty different benefits.":
    "Siedle bei ihnen und sichere dir zwanzig verschiedene Vorteile.",
  "A second pirate, the infiltrator, shuts benefits down.": "Ein zweiter Pirat, der Eindringling, legt Vorteile lahm.",

  "Thermonuclear Warfare": "Thermonuklearer Krieg",
  "The mountains hold uranium: build missiles, launch them, and answer in kind.":
    "Im Gebirge liegt Uran: Baue Raketen, starte sie und schlage zurück.",
  "A terrorist replaces the robber, and too much fallout sinks the coast.":
    "Ein Terrorist ersetzt den Räuber, und zu viel Fallout versenkt die Küste.",
  "Declare a clear lead and keep it for a round, or the dolphins may win.":
    "Verkünde einen klaren Vorsprung und halte ihn eine Runde, sonst gewinnen womöglich die Delfine.",
  Continuation: "Fortsetzung",
  "Play a whole classic game first, and then fight over what it built.":
    "Spielt erst eine ganze klassische Partie und kämpft dann um das, was entstanden ist.",
};
