import type { Phrasebook } from "../phrasebook";

/** What the coach says about a move. */
export default {
  "coach.wins": "Der bessere Zug gewinnt die Partie sofort.",
  "coach.may_win": "Mit dem besseren Zug ist ein sofortiger Sieg wahrscheinlicher.",
  "coach.may_lose": "Mit dem besseren Zug ist eine sofortige Niederlage weniger wahrscheinlich.",
  "coach.longest_road": "Der bessere Zug sichert die Längste Handelsstraße.",
  "coach.largest_army": "Der bessere Zug sichert die Größte Rittermacht.",
  "coach.one_point": "Der bessere Zug führt zu einem Siegpunkt mehr.",
  "coach.points": "Der bessere Zug führt zu {} Siegpunkten mehr.",
  "coach.rival_scores": "Der bessere Zug verwehrt der Konkurrenz einen Siegpunkt.",
  "coach.helps_leader": "Dieser Tausch hilft dem, der die meisten Siegpunkte hat.",
  "coach.robs_leader": "Der bessere Zug nimmt dem eine Karte, der die meisten Siegpunkte hat.",
  "coach.income": "Der bessere Zug bringt in 36 Würfen etwa {} Karten mehr.",
  "coach.new_resource": "Der bessere Zug bringt Erträge an {}, die sonst fehlen.",
  "coach.slows_leader": "Der bessere Zug kostet den stärksten Gegner in 36 Würfen etwa {} Karten mehr.",
  "coach.slows_rivals": "Der bessere Zug kostet die Gegner in 36 Würfen etwa {} Karten mehr.",
  "coach.over_limit": "So bleiben {} Karten auf der Hand, und eine 7 nähme die Hälfte davon.",
  "coach.site": "Mit dem besseren Zug ist ein besserer Bauplatz in Reichweite.",
  "coach.harbor": "Der bessere Zug bringt einen besseren Kurs bei der Bank.",
  "coach.card": "Mit dem besseren Zug bleibt eine Karte mehr zum Ausspielen.",
  "coach.knight": "Der bessere Zug vergrößert die Rittermacht.",
  "coach.road": "Der bessere Zug führt zu einer längeren Straße.",
  "coach.more_cards": "Mit dem besseren Zug bleiben {} Karten mehr auf der Hand.",
  "coach.hand": "Nach dem besseren Zug fehlt weniger zum nächsten Kauf.",
  "coach.overall": "Der bessere Zug führt zu einer stärkeren Stellung, ohne dass ein einzelner Grund heraussticht.",

  "coach.lumber": "Holz",
  "coach.brick": "Lehm",
  "coach.wool": "Wolle",
  "coach.grain": "Getreide",
  "coach.ore": "Erz",

  "coach.not_judged": "Ein Angebot oder eine Aufgabe lässt sich nicht bewerten. Versuch einen anderen Zug.",
} satisfies Phrasebook<"coach">;
