import type { Phrasebook } from "../../../wording/server/phrasebook";

/** This game's entry in the catalog, and why its rules refuse a move or a board. */
export default {
  "escape.title": "Flucht",
  "escape.summary_1": "Die Insel stirbt, und ihr gewinnt oder verliert gemeinsam.",
  "escape.summary_2": "Verbindet eure Straßen, teilt eure Karten und beladet das Raumschiff.",
  "escape.summary_3": "Hebt ab, bevor der Reiter seinen Ritt beendet.",
  "escape.open_hands_label": "Offene Karten",
  "escape.open_hands_help": "Alle im Team sehen die Karten der anderen.",

  "escape.gifts_only": "In diesem Spiel handelt ihr nicht miteinander. Verschenke Karten in deinem Zug.",
  "escape.bad_starting_cards": "Wähle eine deiner beiden Siedlungen.",
  "escape.bad_gift": "Schenke eine deiner Karten jemandem, mit dem du verbunden bist.",
  "escape.bad_cargo": "Wähle einen Rohstoff, der noch nicht an Bord ist und von dem du 8 hast.",
  "escape.no_ship_city": "Zuerst muss jemand eine Stadt am Raumschiff bauen.",
  "escape.not_docked": "Verbinde deine Straßen zuerst mit einer Stadt am Raumschiff.",
  "escape.no_cargo": "Du brauchst 8 Karten eines Rohstoffs, der noch nicht an Bord ist.",
  "escape.settlement_first": "Setze zuerst deine Siedlung an die Küste.",
  "escape.roads_first": "Setze zuerst deine beiden Straßen.",
  "escape.pick_first": "Wähle zuerst die Siedlung, die dir deine Startkarten bringt.",
  "escape.gifts_used": "Du hast in diesem Zug schon drei Karten verschenkt.",
  "escape.not_connected": "Verbinde deine Straßen zuerst mit denen eines Mitspielers.",
  "escape.nothing_to_give": "Du hast keine Karte, die du geben könntest.",

  "escape.one_starship": "Es muss genau ein Raumschiff geben",
  "escape.horseman_start": "Der Reiter muss auf einem Eckfeld des Meeres beginnen",

  "escape.map_outline":
    "Dieses Spiel braucht den Umriss der Standardinsel, Reihen aus 3, 4, 5, 4 und 3 Feldern, um den der Reiter zieht.",
  "escape.map_deserts": "Dieses Spiel braucht eine Karte mit genau einer Wüste, die zum Raumschiff wird.",
} satisfies Phrasebook<"escape">;
