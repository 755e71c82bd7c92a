/** What the server says of this game: its card in the lobby, and why its rules refuse a move. */
export default {
  "New Catan": "Neu-Catan",
  "Four alien outposts line the coast of a new planet.":
    "Vier fremde Außenposten säumen die Küste eines neuen Planeten.",
  "Settle beside them for twenty different benefits.":
    "Siedle bei ihnen und sichere dir zwanzig verschiedene Vorteile.",
  "A second pirate, the infiltrator, shuts benefits down.": "Ein zweiter Pirat, der Eindringling, legt Vorteile lahm.",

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
};
