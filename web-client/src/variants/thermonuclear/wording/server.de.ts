import type { Phrasebook } from "../../../wording/server/phrasebook";

/** This game's entry in the catalog, and why its rules refuse a move or a board. */
export default {
  "thermonuclear.title": "Thermonuklearer Krieg",
  "thermonuclear.summary_1": "Im Gebirge liegt Uran: Baue Raketen, starte sie und schlage zurück.",
  "thermonuclear.summary_2": "Ein Terrorist ersetzt den Räuber, und zu viel Fallout versenkt die Küste.",
  "thermonuclear.summary_3":
    "Verkünde einen klaren Vorsprung und halte ihn eine Runde, sonst gewinnen womöglich die Delfine.",
  "thermonuclear.continuation_label": "Fortsetzung",
  "thermonuclear.continuation_help":
    "Spielt erst eine ganze klassische Partie und kämpft dann um das, was entstanden ist.",
  "thermonuclear.round_limit_label": "Rundenlimit",
  "thermonuclear.round_limit_help":
    "Nach so vielen Kriegsrunden gewinnt, wer noch ein Gebäude und die meisten Punkte hat.",

  "thermonuclear.missile_cap": "Du darfst höchstens eine Rakete je Siedlung und zwei je Stadt haben.",
  "thermonuclear.missiles_sold_out": "Alle zwanzig Raketen sind vergeben.",
  "thermonuclear.bad_supplies": "Wähle zwei Karten aus Holz, Lehm, Wolle und Getreide.",
  "thermonuclear.bad_target": "Ziele auf Land. Ein Gegenschlag muss neben ein Gebäude des Angreifers zielen.",
  "thermonuclear.bad_clean_up": "Wähle ein verstrahltes Feld ohne den Terroristen, dessen Rohstoff du hast.",
  "thermonuclear.bad_terrorist_move": "Versetze den Terroristen auf ein anderes Landfeld.",
  "thermonuclear.bad_road_target": "Wähle eine gegnerische Straße neben dem Terroristen.",
  "thermonuclear.bad_building_target": "Wähle ein gegnerisches Gebäude neben dem Terroristen.",
  "thermonuclear.bad_theft": "Wähle einen Gegner mit einer Rakete und einem Gebäude neben dem Terroristen.",
  "thermonuclear.bad_stolen_target": "Ziele auf das Feld des Terroristen oder auf Land daneben.",
  "thermonuclear.no_missile": "Du hast keine Rakete.",
  "thermonuclear.fresh_missile": "Eine Rakete kann nicht in dem Zug starten, in dem du sie bekommen hast.",
  "thermonuclear.salvo_first": "Beende zuerst deine Salve.",
  "thermonuclear.answer_first": "Raketen sind in der Luft: Schlage zurück, oder halte still.",
  "thermonuclear.place_first": "Setze zuerst eine kostenlose Straße oder Siedlung.",
  "thermonuclear.classic_over": "Du hast gewonnen. Beginne jetzt das Armageddon.",
  "thermonuclear.pick_first": "Wähle zuerst deine beiden Startkarten.",
  "thermonuclear.terrorist_first": "Versetze zuerst den Terroristen.",
  "thermonuclear.attack_first": "Wähle ein Ziel neben dem Terroristen, oder verzichte auf den Anschlag.",
  "thermonuclear.resist_first": "Gib einen Ritter für einen neuen Wurf aus, oder nimm den Anschlag hin.",
  "thermonuclear.aim_first": "Richte zuerst die gestohlene Rakete aus.",
  "thermonuclear.nothing_irradiated": "Kein Feld ist verstrahlt.",
  "thermonuclear.no_clean_up_site":
    "Ein Feld zu reinigen kostet einen seiner Rohstoffe, und der Terrorist darf nicht darauf stehen.",
  "thermonuclear.classic_first": "Das muss warten, bis die klassische Partie gewonnen ist.",
  "thermonuclear.already_declared": "Du hast den Sieg verkündet. Halte den Vorsprung bis zu deinem nächsten Zug.",
  "thermonuclear.no_lead": "Dein Vorsprung vor den anderen ist nicht groß genug.",

  "thermonuclear.map_all_coast":
    "Dieses Spiel braucht ein Feld mit Land an allen sechs Seiten, sonst versinkt bei der ersten Flut die ganze Karte.",
} satisfies Phrasebook<"thermonuclear">;
