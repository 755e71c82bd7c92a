import type { Phrasebook } from "../phrasebook";

/** What is wrong with a map's file, and what was left out of it. Some phrases fill the gaps of others. */
export default {
  "map_file.a_map": "Eine Karte",
  "map_file.too_large": "Eine Karte darf entpackt höchstens {} Bytes groß sein.",
  "map_file.zip_file": "Das ist eine ZIP-Datei. Entpacke zuerst die Karte.",
  "map_file.not_a_map": "Das ist weder eine hexhold-Karte noch eine .game-Datei von Pioneers.",
  "map_file.version": "Diese Karte hat Version {}, und dieses hexhold liest Version {}.",
  "map_file.too_many_hexes": "Diese Karte hat {} Felder, und eine Karte darf höchstens {} haben.",
  "map_file.fault_at": "{}: {}.",
  "map_file.unplayable": "Diese Karte ist nicht spielbar: {}.",
  "map_file.barren": "kein Feld bringt Ertrag",
  "map_file.needs_sea": "Gold und Nebel brauchen ein Spiel mit Schiffen, und das braucht ein Meerfeld",

  "map_file.seats_at_sea": "Eine Karte mit Meer ist für {} bis {} Personen.",
  "map_file.needs_points": "Eine Karte mit Meer braucht „points“, die Punkte zum Sieg.",

  "map_file.line": "Zeile {}",
  "map_file.line_missing": "Diese .game-Datei braucht eine Zeile „{}“.",
  "map_file.repeated": "{} ist doppelt angegeben",
  "map_file.not_a_number": "{} ist keine ganze Zahl",
  "map_file.needs_numbers": "{} braucht mindestens eine Zahl",
  "map_file.needs_one_number": "{} braucht genau eine Zahl",
  "map_file.grid_unended": "dem Raster fehlt am Ende die Zeile „.“",
  "map_file.grid_too_large": "das Raster darf höchstens {} mal {} groß sein",
  "map_file.bad_cell": "{} ist kein Feld",
  "map_file.bad_corner": "nosetup braucht eine Spalte, eine Zeile und eine Ecke von 0 bis 5",

  "map_file.left_out": "Weggelassen: {}.",
  "map_file.unknown_field": "der Eintrag {}, den Karten nicht haben",
  "map_file.unknown_line": "{} in Zeile {}, was die Karten von hexhold nicht haben",
  "map_file.other_value": "{} {}, denn hexhold spielt mit {}",
  "map_file.no_trade": "das Handelsverbot zwischen den Mitspielenden",
  "map_file.no_pirate": "das Spiel ohne den Seeräuber",
  "map_file.chit_order": "die Reihenfolge der Zahlenchips, die mit dem Gelände gemischt werden",
  "map_file.later_bonuses": "die Boni für spätere Inseln, die alle {} bringen",
  "map_file.gold_harbor": "der Goldhafen in Zeile {}",
  "map_file.harbor_at_sea": "der Hafen {} in Zeile {}, der an kein Land grenzt",
  "map_file.start_by_hex": "die Gründung auf {} Ecken, die nosetup erlaubt, weil hexhold ganze Felder sperrt",
  "map_file.only_at_sea": "{}, was eine Karte mit Meer braucht",
} satisfies Phrasebook<"map_file">;
