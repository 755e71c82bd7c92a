import type { Phrasebook } from "../phrasebook";

/** What the editor tells a player about a map. */
export default {
  "map_advice.empty": "Die Karte ist leer. Male zuerst etwas Land.",
  "map_advice.too_little_land": "Eine Karte braucht mindestens zwei Landfelder. Male noch welche.",
  "map_advice.too_many_hexes": "Die Karte hat {} Felder und darf höchstens {} haben. Entferne welche.",
  "map_advice.too_spread_out":
    "Die Karte ist zu weitläufig: Ihre Felder dürfen höchstens {} Ecken und {} Kanten haben. Entferne welche oder rücke sie zusammen.",
  "map_advice.hex_twice": "Die Datei führt die markierten Felder doppelt auf. Entferne sie und male sie neu.",
  "map_advice.unreadable":
    "Die Datei enthält einen Ort oder Wert, den keine Karte haben kann. Korrigiere sie und öffne sie erneut.",
  "map_advice.needs_terrain":
    "Die markierten Felder haben kein Gelände und keinen Vorrat, aus dem sie eines bekommen. Male sie neu.",
  "map_advice.needs_number": "Die markierten Felder haben keine Zahl. Lege eine fest oder lass sie verteilen.",
  "map_advice.takes_no_number":
    "Die markierten Felder bringen keinen Ertrag und bekommen deshalb keine Zahl. Nimm sie weg.",
  "map_advice.barren": "Kein sichtbares Feld bringt Ertrag. Male Land, das keine Wüste ist.",
  "map_advice.too_uniform":
    "So viele Felder haben dasselbe Gelände und dieselbe Zahl, dass die Bank nicht zahlen könnte. Nimm mehr Zahlen oder mehr Gelände.",
  "map_advice.needs_sea":
    "Gold und Nebel brauchen ein Spiel mit Schiffen. Male Meer oder übermale die markierten Felder.",

  "map_advice.pool_terrains":
    "Die Gelände dieses Vorrats gehen nicht auf: Er hat {}, und seine Felder brauchen {}. Ändere ihn oder lass ihn sich selbst füllen.",
  "map_advice.pool_numbers":
    "Die Zahlen dieses Vorrats gehen nicht auf: Er hat {}, und seine Felder brauchen {}. Ändere ihn oder lass ihn sich selbst füllen.",
  "map_advice.pool_holds_fog": "Nebel kann nicht verteilt werden. Nimm ihn aus dem Vorrat und male ihn auf die Karte.",
  "map_advice.number_on_dealt":
    "Die markierten Felder haben eine Zahl, könnten aber Wüste oder Meer werden. Lege auch ihr Gelände fest oder nimm Wüste und Meer aus dem Vorrat.",
  "map_advice.fog_terrains":
    "Die Gelände unter dem Nebel gehen nicht auf: Er hat {} und braucht {}. Ändere sie oder lass ihn sich selbst füllen.",
  "map_advice.fog_numbers":
    "Die Zahlen unter dem Nebel gehen nicht auf: Er hat {} und braucht {}. Ändere sie oder lass ihn sich selbst füllen.",
  "map_advice.may_be_sea":
    "Die markierten Felder könnten Meer werden, müssen aber für einen Hafen, den Räuber, die Gründung oder ein Gebiet Land sein. Lege ihr Gelände fest.",

  "map_advice.harbor_inland":
    "Ein Hafen muss zwischen Land und Wasser liegen. Setze die markierten an eine Küste oder entferne sie.",
  "map_advice.two_harbors": "An einer Kante kann nur ein Hafen liegen. Entferne die anderen von den markierten Kanten.",
  "map_advice.too_many_harbors": "Die Karte hat {} Häfen und darf höchstens {} haben. Entferne welche.",
  "map_advice.harbor_pool":
    "Der Vorrat an Häfen ist zu klein: Er hat {}, und die markierten Häfen brauchen {}. Ergänze ihn oder lass ihn sich selbst füllen.",
  "map_advice.robber": "Der Räuber muss an Land beginnen. Versetze oder entferne ihn.",
  "map_advice.pirate": "Der Seeräuber muss auf dem Meer beginnen. Versetze oder entferne ihn.",

  "map_advice.seats":
    "Eine Karte hat 1 bis {} Plätze, und die kleinste Zahl darf nicht über der größten liegen. Ändere die Plätze.",
  "map_advice.start": "Gegründet wird nur an Land. Nimm die markierten Felder aus der Gründung heraus.",
  "map_advice.room_for_fewer":
    "Bei der Gründung könnte der Platz für {} Personen ausgehen: Er reicht für {}. Gib ihr mehr Land oder verringere die Plätze.",
  "map_advice.no_room": "Für die Gründung ist kein Platz. Gib ihr mehr Land, abseits vom Nebel.",
  "map_advice.region": "Ein Gebiet enthält nur Land. Nimm die markierten Felder heraus.",
  "map_advice.regions_touch":
    "Zwei Gebiete berühren sich an den markierten Ecken. Verbinde sie oder lass ein Feld dazwischen frei.",
  "map_advice.too_many_regions": "Die Karte hat {} Gebiete und darf höchstens {} haben. Verbinde oder entferne welche.",
  "map_advice.bonus": "Wähle einen Bonus von 0 bis {}.",
  "map_advice.points": "Wähle {} bis {} Punkte zum Sieg.",
  "map_advice.needs_points": "Eine Karte mit Meer muss sagen, wie viele Punkte gewinnen. Wähle sie.",
  "map_advice.no_game": "Auf dieser Karte lässt sich kein Spiel spielen. {}",

  "map_advice.unreachable":
    "Niemand kann die markierten Felder erreichen. Verbinde sie durch Land oder Meer mit dem Rest oder erlaube dort die Gründung.",
  "map_advice.cut_off":
    "Weder Straße noch Schiff führt zum markierten Land, also nutzt es nur, wer dort gründet. Verbinde es durch Land oder Meer mit dem Rest.",
  "map_advice.only_at_sea":
    "Die Felder für die Gründung, Gebiete und der Bonus zählen nur auf einer Karte mit Meer. Male Meer, um sie zu nutzen.",
  "map_advice.lacks": "Kein Feld liefert {}, es bleibt also nur der Handel. Füge ein passendes Feld hinzu.",
  "map_advice.lumber": "Holz",
  "map_advice.brick": "Lehm",
  "map_advice.wool": "Wolle",
  "map_advice.grain": "Getreide",
  "map_advice.ore": "Erz",
} satisfies Phrasebook<"map_advice">;
