/** What the server says of this game: its card in the lobby, and why its rules refuse a move. */
export default {
  Escape: "Flucht",
  "The island is dying, and you win or lose together.": "Die Insel stirbt, und ihr gewinnt oder verliert gemeinsam.",
  "Join your roads, share your cards and stock the starship.":
    "Verbindet eure Straßen, teilt eure Karten und beladet das Raumschiff.",
  "Lift off before the Horseman ends his ride.": "Hebt ab, bevor der Reiter seinen Ritt beendet.",
  "Open hands": "Offene Karten",
  "Team-mates see each other's cards.": "Alle im Team sehen die Karten der anderen.",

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
};
