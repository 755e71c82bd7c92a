/** Why the variants' own rules refuse a move. */
export const variantRules = {
  "You have no cards left. Give up a piece instead.": "Du hast keine Karten mehr. Gib stattdessen eine Figur auf.",
  "You have no road left.": "Du hast keine Straße mehr.",
  "A building can go only after the roads that depend on it.":
    "Ein Gebäude kann erst nach den Straßen fallen, die von ihm abhängen.",
  "Pay for the zombies' attack first.": "Zahle zuerst für den Angriff der Zombies.",
  "You owe the zombies nothing now.": "Du schuldest den Zombies gerade nichts.",
  "Pay with a resource card that you hold.": "Zahle mit einer Rohstoffkarte, die du hast.",
  "Give up a road of yours that cuts no other off from your buildings.":
    "Gib eine Straße auf, die keine andere von deinen Gebäuden abschneidet.",
  "Give up a building of yours that leaves each of your roads leading to another.":
    "Gib ein Gebäude auf, ohne das jede deiner Straßen noch zu einem anderen führt.",
  "Pick a hex with the number rolled, where a zombie can rise or spread.":
    "Wähle ein Feld mit der gewürfelten Zahl, auf dem ein Zombie erscheinen oder sich ausbreiten kann.",
  "Pick a hex that has zombies on it.": "Wähle ein Feld mit Zombies.",
  "Choose where the zombie rises first.": "Wähle zuerst, wo der Zombie erscheint.",
  "Choose a hex for your knight to clear first.": "Wähle zuerst ein Feld, das dein Ritter säubert.",

  "It takes an unplayed knight to repel the robber.":
    "Um den Räuber abzuwehren, brauchst du einen ungespielten Ritter.",
  "Face the robber first, or repel him with a knight.":
    "Stell dich zuerst dem Räuber, oder wehre ihn mit einem Ritter ab.",
  "Pick a development card that you hold.": "Wähle eine Entwicklungskarte, die du hast.",
  "Give up a development card first.": "Gib zuerst eine Entwicklungskarte ab.",
  "You are alone on the island, so trade with the bank.": "Du bist allein auf der Insel, also handle mit der Bank.",
  "End your turn, which rolls for the next.": "Beende deinen Zug, dann wird für den nächsten gewürfelt.",

  "Players don't trade in this game. Give cards on your turn.":
    "In diesem Spiel handelt ihr nicht miteinander. Verschenke Karten in deinem Zug.",
  "Pick one of your two settlements.": "Wähle eine deiner beiden Siedlungen.",
  "Give a card that you hold to a player whom you are connected to.":
    "Schenke eine deiner Karten jemandem, mit dem du verbunden bist.",
  "Pick a resource that is not aboard yet, and that you hold 8 of.":
    "Wähle einen Rohstoff, der noch nicht an Bord ist und von dem du 8 hast.",
  "First somebody must build a city beside the starship.": "Zuerst muss jemand eine Stadt am Raumschiff bauen.",
  "First join your roads to a city beside the starship.":
    "Verbinde deine Straßen zuerst mit einer Stadt am Raumschiff.",
  "You need 8 cards of one resource that is not aboard yet.":
    "Du brauchst 8 Karten eines Rohstoffs, der noch nicht an Bord ist.",
  "Place your settlement on the coast first.": "Setze zuerst deine Siedlung an die Küste.",
  "Place your two roads first.": "Setze zuerst deine beiden Straßen.",
  "First pick the settlement that gives your starting cards.":
    "Wähle zuerst die Siedlung, die dir deine Startkarten bringt.",
  "You have already given three cards this turn.": "Du hast in diesem Zug schon drei Karten verschenkt.",
  "First join your roads to another player's.": "Verbinde deine Straßen zuerst mit denen eines Mitspielers.",
  "You have no card to give.": "Du hast keine Karte, die du geben könntest.",

  "That takes a settlement or city on the benefit's corner.":
    "Dafür brauchst du eine Siedlung oder Stadt auf der Ecke dieses Vorteils.",
  "The infiltrator is blocking that benefit.": "Der Eindringling blockiert diesen Vorteil.",
  "That benefit starts to work once this turn is over.": "Dieser Vorteil wirkt erst nach diesem Zug.",
  "You have already used that benefit this turn.": "Du hast diesen Vorteil in diesem Zug schon genutzt.",
  "Nobody who shows more points than you holds a card.": "Niemand, der mehr Punkte zeigt als du, hat eine Karte.",
  "All four special points have been sold.": "Alle vier Sonderpunkte sind verkauft.",
  "Nobody whom you may name this turn holds a card.": "Niemand, den du in diesem Zug wählen darfst, hat eine Karte.",
  "Pick another outpost corner, and the opponent there if they hold a card.":
    "Wähle eine andere Ecke eines Außenpostens und den Gegner dort, falls er eine Karte hat.",
  "That pirate is not on the board.": "Dieser Pirat ist nicht auf dem Spielfeld.",
  "Neither pirate is on the board.": "Keiner der Piraten ist auf dem Spielfeld.",
  "Pay with a resource that you hold.": "Zahle mit einem Rohstoff, den du hast.",
  "Move the robber or the infiltrator first.": "Versetze zuerst den Räuber oder den Eindringling.",
  "Pick a free settlement of yours that the infiltrator is not on.":
    "Wähle eine deiner freien Siedlungen, auf der nicht der Eindringling steht.",
  "Pick a corner on your road, next to a building but at no hex or outpost that has three, and an extra resource that you hold.":
    "Wähle eine Ecke an deiner Straße neben einem Gebäude, aber an keinem Feld oder Außenposten mit schon dreien, und einen weiteren Rohstoff, den du hast.",
  "Pick an opponent who shows more points and holds a card.":
    "Wähle einen Gegner, der mehr Punkte zeigt und eine Karte hat.",
  "Buy one point for 4 wool or, once in the game and if two are left, two for 6.":
    "Kaufe einen Punkt für 4 Wolle oder, einmal im Spiel und wenn noch zwei da sind, zwei für 6.",
  "Offer a card that you hold for one of another kind. You can't name the opponent of your last turn, and a second try goes to the same one as the first.":
    "Biete eine deiner Karten für eine anderer Art. Den Gegner deines letzten Zuges darfst du nicht wählen, und ein zweiter Versuch geht an denselben wie der erste.",
  "Pay a card that you hold for another kind that the bank has.":
    "Zahle eine deiner Karten für eine andere Art, die die Bank hat.",
  "The Relief Fund is set that way already.": "Der Hilfsfonds ist schon so eingestellt.",
  "Use the Relief Fund, or pass, first.": "Nutze zuerst den Hilfsfonds, oder passe.",
  "The Relief Fund opens just after a roll that gives you nothing.":
    "Der Hilfsfonds öffnet direkt nach einem Wurf, der dir nichts bringt.",
  "You have no settlement piece left.": "Du hast keine Siedlung mehr im Vorrat.",
  "You have no free settlement.": "Du hast keine freie Siedlung.",
  "The infiltrator is on your free settlement.": "Der Eindringling steht auf deiner freien Siedlung.",
  "That takes a settlement's price and one more resource.":
    "Das kostet so viel wie eine Siedlung und einen weiteren Rohstoff.",
  "Your roads reach no corner next to a building, bar those at a hex or outpost that has three.":
    "Deine Straßen erreichen keine Ecke neben einem Gebäude, außer an Feldern oder Außenposten mit schon dreien.",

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
