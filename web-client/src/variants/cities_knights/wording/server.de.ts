import type { Phrasebook } from "../../../wording/server/phrasebook";

/** This game's entry in the catalog, and why its rules refuse a move. */
export default {
  "cities_knights.title": "Städte & Ritter",
  "cities_knights.summary_1": "Städte bringen Handelswaren, für Ausbauten und Fortschrittskarten.",
  "cities_knights.summary_2": "Halte Ritter bereit, sonst plündern die Barbaren eine Stadt.",
  "cities_knights.summary_3": "Wer zuerst 13 Punkte hat, gewinnt. Auf Wunsch mit den Seefahrern.",
  "cities_knights.no_map": "Klassische Insel",
  "cities_knights.map_help": "Auf einer Landkarte mit Meer gelten auch die Regeln der Seefahrer.",
  "cities_knights.points_to_win_help": "Sonst 13, oder zwei mehr, als eine Landkarte mit Meer verlangt.",

  "cities_knights.no_development_cards": "In diesem Spiel gibt es Fortschrittskarten statt Entwicklungskarten.",
  "cities_knights.city_first": "Setze zuerst deine Stadt.",
  "cities_knights.lose_city_first": "Wähle zuerst die Stadt, die die Barbaren plündern.",
  "cities_knights.aqueduct_first": "Wähle zuerst einen Rohstoff für dein Aquädukt, oder verzichte.",
  "cities_knights.retreat_first": "Versetze zuerst deinen vertriebenen Ritter.",
  "cities_knights.chase_first": "Versetze zuerst, wen dein Ritter verjagt.",
  "cities_knights.draw_first": "Wähle zuerst den Stapel, von dem du ziehst.",
  "cities_knights.discard_progress_first":
    "Du darfst nur vier Fortschrittskarten behalten. Spiele eine oder wirf eine ab.",
  "cities_knights.harbor_first": "Antworte zuerst auf den Handelshafen.",
  "cities_knights.take_first": "Wähle zuerst zwei Karten aus dieser Hand.",
  "cities_knights.give_first": "Wähle zuerst zwei Karten für die Hochzeit.",
  "cities_knights.desert_first": "Wähle zuerst den Ritter, der überläuft.",
  "cities_knights.place_knight_first": "Setze zuerst deinen neuen Ritter, oder verzichte.",
  "cities_knights.spy_first": "Nimm zuerst eine dieser Fortschrittskarten, oder verzichte.",
  "cities_knights.no_basic_knight": "Deine beiden einfachen Ritter stehen schon. Befördere erst einen.",
  "cities_knights.no_knight_site": "Ein Ritter braucht eine freie Ecke an einer deiner Straßen.",
  "cities_knights.bad_knight": "Wähle eine freie Ecke an einer deiner Straßen.",
  "cities_knights.no_inactive_knight": "Du hast keinen inaktiven Ritter.",
  "cities_knights.bad_activation": "Wähle einen deiner inaktiven Ritter.",
  "cities_knights.no_promotion": "Keiner deiner Ritter lässt sich gerade befördern.",
  "cities_knights.bad_promotion":
    "Ein Ritter wird einmal pro Zug befördert, zu einer Figur, die du noch hast. Mächtige Ritter brauchen Politik auf Stufe 3.",
  "cities_knights.no_ready_knight": "Nur ein Ritter, der schon vor diesem Zug aktiv war, kann etwas tun.",
  "cities_knights.no_knight_move": "Deine Ritter können nirgendwohin ziehen.",
  "cities_knights.bad_knight_move":
    "Ein bereiter Ritter zieht über deine Straßen zu einer freien Ecke oder einem schwächeren Ritter.",
  "cities_knights.no_chase": "Nur ein bereiter Ritter neben dem Räuber oder dem Piraten kann ihn verjagen.",
  "cities_knights.before_first_attack": "Der Räuber bleibt, wo er ist, bis die Barbaren einmal gelandet sind.",
  "cities_knights.no_wall_site": "Du hast keine Stadt ohne Mauer.",
  "cities_knights.bad_wall": "Wähle eine deiner Städte, die keine Mauer hat.",
  "cities_knights.no_city": "Für einen Ausbau brauchst du eine Stadt.",
  "cities_knights.no_improvement": "Die Stufen 4 und 5 brauchen eine Stadt ohne Metropole, und Stufe 5 ist die letzte.",
  "cities_knights.bad_improvement":
    "Wähle eine Stufe, die du bezahlen kannst, und eine Stadt, wenn sie eine Metropole bringt.",
  "cities_knights.few_progress_cards": "Du darfst eine Fortschrittskarte nur abwerfen, wenn du mehr als vier hast.",
  "cities_knights.no_harbor_offer":
    "Du brauchst einen in diesem Zug gespielten Handelshafen, einen Rohstoff und jemanden mit einer Karte, dem du noch nichts angeboten hast.",

  "cities_knights.alchemist_needs": "Der Alchemist wird anstelle deines Wurfs gespielt.",
  "cities_knights.crane_needs": "Der Baukran braucht eine Stufe, die du für eine Handelsware weniger kaufen könntest.",
  "cities_knights.engineer_needs": "Der Ingenieur braucht eine Mauer im Vorrat und eine Stadt ohne Mauer.",
  "cities_knights.inventor_needs": "Der Erfinder braucht zwei verschiedene Zahlen außer 2, 6, 8 und 12.",
  "cities_knights.irrigation_needs": "Die Bewässerung braucht ein Gebäude an einem Acker und Getreide in der Bank.",
  "cities_knights.medicine_needs":
    "Die Medizin braucht eine Siedlung, die zur Stadt werden kann, 1 Getreide und 2 Erz.",
  "cities_knights.mining_needs": "Der Bergbau braucht ein Gebäude an einem Gebirge und Erz in der Bank.",
  "cities_knights.opponent_needs_card": "Niemand sonst hat eine Karte.",
  "cities_knights.master_merchant_needs": "Der Handelsmeister braucht jemanden mit mehr Punkten und einer Karte.",
  "cities_knights.merchant_needs": "Der Händler braucht ein Landfeld an einem deiner Gebäude.",
  "cities_knights.deserter_needs": "Niemand sonst hat einen Ritter.",
  "cities_knights.diplomat_needs": "Keine Straße liegt am offenen Ende eines Straßenzugs.",
  "cities_knights.intrigue_needs": "An deinen Straßen steht kein fremder Ritter.",
  "cities_knights.saboteur_needs": "Der Saboteur braucht jemanden mit mindestens so vielen Punkten und zwei Karten.",
  "cities_knights.spy_needs": "Niemand sonst hat eine Fortschrittskarte.",
  "cities_knights.wedding_needs": "Die Hochzeit braucht jemanden mit mehr Punkten und einer Karte.",
} satisfies Phrasebook<"cities_knights">;
