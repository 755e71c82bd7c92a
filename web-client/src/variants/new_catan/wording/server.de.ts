import type { Phrasebook } from "../../../wording/server/phrasebook";

/** This game's entry in the catalog, and why its rules refuse a move or a board. */
export default {
  "new_catan.title": "Neu-Catan",
  "new_catan.summary_1": "Vier fremde Außenposten säumen die Küste eines neuen Planeten.",
  "new_catan.summary_2": "Siedle bei ihnen und sichere dir zwanzig verschiedene Vorteile.",
  "new_catan.summary_3": "Ein zweiter Pirat, der Eindringling, legt Vorteile lahm.",

  "new_catan.no_benefit": "Dafür brauchst du eine Siedlung oder Stadt auf der Ecke dieses Vorteils.",
  "new_catan.benefit_blocked": "Der Eindringling blockiert diesen Vorteil.",
  "new_catan.benefit_waiting": "Dieser Vorteil wirkt erst nach diesem Zug.",
  "new_catan.benefit_used": "Du hast diesen Vorteil in diesem Zug schon genutzt.",
  "new_catan.nobody_ahead": "Niemand, der mehr Punkte zeigt als du, hat eine Karte.",
  "new_catan.sold_out": "Alle vier Sonderpunkte sind verkauft.",
  "new_catan.nothing_to_give": "Du hast keine Karte, die du geben könntest.",
  "new_catan.nobody_to_persuade": "Niemand, den du in diesem Zug wählen darfst, hat eine Karte.",
  "new_catan.bad_infiltrator_move":
    "Wähle eine andere Ecke eines Außenpostens und den Gegner dort, falls er eine Karte hat.",
  "new_catan.pirate_off_board": "Dieser Pirat ist nicht auf dem Spielfeld.",
  "new_catan.bad_payment": "Zahle mit einem Rohstoff, den du hast.",
  "new_catan.pirate_first": "Versetze zuerst den Räuber oder den Eindringling.",
  "new_catan.bad_conversion": "Wähle eine deiner freien Siedlungen, auf der nicht der Eindringling steht.",
  "new_catan.bad_short_distance":
    "Wähle eine Ecke an deiner Straße neben einem Gebäude, aber an keinem Feld oder Außenposten mit schon dreien, und einen weiteren Rohstoff, den du hast.",
  "new_catan.bad_victim": "Wähle einen Gegner, der mehr Punkte zeigt und eine Karte hat.",
  "new_catan.bad_point_count":
    "Kaufe einen Punkt für 4 Wolle oder, einmal im Spiel und wenn noch zwei da sind, zwei für 6.",
  "new_catan.bad_persuasion":
    "Biete eine deiner Karten für eine anderer Art. Den Gegner deines letzten Zuges darfst du nicht wählen, und ein zweiter Versuch geht an denselben wie der erste.",
  "new_catan.bad_relief": "Zahle eine deiner Karten für eine andere Art, die die Bank hat.",
  "new_catan.relief_unchanged": "Der Hilfsfonds ist schon so eingestellt.",
  "new_catan.relief_first": "Nutze zuerst den Hilfsfonds, oder passe.",
  "new_catan.no_pirates": "Keiner der Piraten ist auf dem Spielfeld.",
  "new_catan.relief_not_now": "Der Hilfsfonds öffnet direkt nach einem Wurf, der dir nichts bringt.",
  "new_catan.no_settlement_piece": "Du hast keine Siedlung mehr im Vorrat.",
  "new_catan.no_free_settlement": "Du hast keine freie Siedlung.",
  "new_catan.conversion_blocked": "Der Eindringling steht auf deiner freien Siedlung.",
  "new_catan.short_distance_price": "Das kostet so viel wie eine Siedlung und einen weiteren Rohstoff.",
  "new_catan.no_short_distance_site":
    "Deine Straßen erreichen keine Ecke neben einem Gebäude, außer an Feldern oder Außenposten mit schon dreien.",

  "new_catan.lake_off_centre": "Der einzige See muss in der Mitte liegen",
  "new_catan.outposts_missing": "Die Außenposten fehlen",
  "new_catan.benefits_not_once": "Jeder der zwanzig Vorteile muss genau einmal aufgeführt sein",
  "new_catan.outpost_scattered": "Die Vorteile jedes Außenpostens müssen die fünf Ecken einer eigenen Seite füllen",
  "new_catan.frontiers_not_opposite": "Die beiden Grenzländer müssen einander gegenüberliegen",

  "new_catan.map_outline":
    "Dieses Spiel braucht den Umriss der Standardinsel, Reihen aus 3, 4, 5, 4 und 3 Feldern, an deren sechs Seiten die Außenposten liegen.",
  "new_catan.map_centre":
    "In diesem Spiel wird das mittlere Feld zum See. Mach es zur Wüste, oder lass sein Gelände und seine Zahl auslosen.",
  "new_catan.map_pasture":
    "In diesem Spiel ersetzt der See eine Weide. Leg eine in den Vorrat des mittleren Feldes, oder mach dieses Feld zur Wüste.",
} satisfies Phrasebook<"new_catan">;
