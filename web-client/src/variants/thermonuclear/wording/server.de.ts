/** What the server says of this game: its card in the lobby, and why its rules refuse a move. */
export default {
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

  "You may hold one missile a settlement and two a city, no more.":
    "Du darfst höchstens eine Rakete je Siedlung und zwei je Stadt haben.",
  "All twenty missiles are taken.": "Alle zwanzig Raketen sind vergeben.",
  "Pick two cards of lumber, brick, wool and grain.": "Wähle zwei Karten aus Holz, Lehm, Wolle und Getreide.",
  "Aim at land. An answer must be aimed beside a building of the one it answers.":
    "Ziele auf Land. Ein Gegenschlag muss neben ein Gebäude des Angreifers zielen.",
  "Pick an irradiated hex without the terrorist, whose resource you hold.":
    "Wähle ein verstrahltes Feld ohne den Terroristen, dessen Rohstoff du hast.",
  "Move the terrorist to another land hex.": "Versetze den Terroristen auf ein anderes Landfeld.",
  "Pick an opponent's road beside the terrorist.": "Wähle eine gegnerische Straße neben dem Terroristen.",
  "Pick an opponent's building beside the terrorist.": "Wähle ein gegnerisches Gebäude neben dem Terroristen.",
  "Pick an opponent who has a missile, and a building beside the terrorist.":
    "Wähle einen Gegner mit einer Rakete und einem Gebäude neben dem Terroristen.",
  "Aim at the terrorist's hex, or at land next to it.": "Ziele auf das Feld des Terroristen oder auf Land daneben.",
  "You have no missile.": "Du hast keine Rakete.",
  "A missile can't be launched in the turn that you got it.":
    "Eine Rakete kann nicht in dem Zug starten, in dem du sie bekommen hast.",
  "Finish your salvo first.": "Beende zuerst deine Salve.",
  "Missiles are in the air: answer, or hold your fire.": "Raketen sind in der Luft: Schlage zurück, oder halte still.",
  "Place a free road or settlement first.": "Setze zuerst eine kostenlose Straße oder Siedlung.",
  "You have won. Now begin Armageddon.": "Du hast gewonnen. Beginne jetzt das Armageddon.",
  "Pick your two starting cards first.": "Wähle zuerst deine beiden Startkarten.",
  "Move the terrorist first.": "Versetze zuerst den Terroristen.",
  "Pick a target beside the terrorist, or choose not to attack.":
    "Wähle ein Ziel neben dem Terroristen, oder verzichte auf den Anschlag.",
  "Spend a knight on a new roll, or accept the attack.":
    "Gib einen Ritter für einen neuen Wurf aus, oder nimm den Anschlag hin.",
  "Aim the stolen missile first.": "Richte zuerst die gestohlene Rakete aus.",
  "No hex is irradiated.": "Kein Feld ist verstrahlt.",
  "Cleaning a hex takes one of its resource, and no terrorist on it.":
    "Ein Feld zu reinigen kostet einen seiner Rohstoffe, und der Terrorist darf nicht darauf stehen.",
  "That must wait until the classic game has been won.": "Das muss warten, bis die klassische Partie gewonnen ist.",
  "You have declared. Keep your lead until your next turn.":
    "Du hast den Sieg verkündet. Halte den Vorsprung bis zu deinem nächsten Zug.",
  "You don't lead every other player by enough points.": "Dein Vorsprung vor den anderen ist nicht groß genug.",
};
