/** Why the rules that all games share refuse a move. */
export const classicRules = {
  "The game is over.": "Das Spiel ist vorbei.",
  "You are out of this game, but you can watch.": "Du bist ausgeschieden, kannst aber zuschauen.",
  "Wait for the others to finish.": "Warte, bis die anderen fertig sind.",
  "Wait for your turn.": "Warte, bis du am Zug bist.",
  "That choice is not open to you. Pick another.": "Das steht dir nicht offen. Wähle etwas anderes.",
  "You can't do that now.": "Das geht gerade nicht.",
  "You can do that now.": "Das kannst du jetzt tun.",
  "Roll the dice first.": "Würfle zuerst.",
  "You have already rolled.": "Du hast schon gewürfelt.",
  "Between turns you may only build and buy.": "Zwischen den Zügen darfst du nur bauen und kaufen.",
  "On a paired turn you don't roll, and trade only with the bank.":
    "Im Doppelzug würfelst du nicht und handelst nur mit der Bank.",
  "Place your settlement first.": "Setze zuerst deine Siedlung.",
  "Place a road beside your new settlement first.": "Setze zuerst eine Straße an deine neue Siedlung.",
  "Pick your free resource first.": "Wähle zuerst deinen kostenlosen Rohstoff.",
  "Discard half of your cards first.": "Wirf zuerst die Hälfte deiner Karten ab.",
  "Move the robber first.": "Versetze zuerst den Räuber.",
  "Place your free road first.": "Setze zuerst deine kostenlose Straße.",
  "Discard exactly half of your cards, from those that you hold.": "Wirf genau die Hälfte der Karten ab, die du hast.",
  "Pick another open hex, and an opponent there who holds a card if there is one.":
    "Wähle ein anderes erlaubtes Feld und dort, wenn möglich, einen Gegner mit Karten.",

  "You don't have the cards to pay for that.": "Dafür fehlen dir die Karten.",
  "You have none of those pieces left.": "Von diesen Figuren hast du keine mehr.",
  "There is no room for a road of yours.": "Für eine Straße von dir ist kein Platz.",
  "First build a road to a free corner, two edges from every building.":
    "Baue erst eine Straße zu einer freien Ecke, zwei Kanten von jedem Gebäude entfernt.",
  "You have no settlement that can become a city.": "Du hast keine Siedlung, die zur Stadt werden kann.",
  "A road must lead on from your own road or building.":
    "Eine Straße muss an deine Straße oder dein Gebäude anschließen.",
  "Pick a corner that you can reach, with no building on it or next to it.":
    "Wähle eine Ecke, die du erreichst und auf oder neben der kein Gebäude steht.",
  "A city must replace one of your settlements.": "Eine Stadt muss eine deiner Siedlungen ersetzen.",

  "You don't hold that card.": "Diese Karte hast du nicht.",
  "You bought that card this turn. It can be played on your next.":
    "Diese Karte hast du gerade erst gekauft. Du kannst sie im nächsten Zug spielen.",
  "You have already played a card this turn.": "Du hast in diesem Zug schon eine Karte gespielt.",
  "No development cards are left.": "Es gibt keine Entwicklungskarten mehr.",
  "You have no road left, or no room for one.": "Du hast keine Straße mehr oder keinen Platz dafür.",
  "The bank has no cards left.": "Die Bank hat keine Karten mehr.",
  "Pick a resource that the bank has.": "Wähle einen Rohstoff, den die Bank hat.",
  "Pay one of the card's prices.": "Zahle einen der Preise dieser Karte.",
  "Pick two cards that the bank has.": "Wähle zwei Karten, die die Bank hat.",

  "Trade at your best rate, for one card of another resource that the bank has.":
    "Tausche zu deinem besten Kurs gegen eine Karte eines anderen Rohstoffs, den die Bank hat.",
  "You don't have enough of any one resource to meet the bank's rate.":
    "Du hast von keinem Rohstoff genug für den Kurs der Bank.",
  "You can trade once the player whose turn it is has rolled.":
    "Du kannst handeln, sobald in diesem Zug gewürfelt wurde.",
  "You have no card to offer.": "Du hast keine Karte, die du anbieten könntest.",
  "Offer cards that you hold, and ask for at least one card of another kind.":
    "Biete Karten an, die du hast, und verlange mindestens eine Karte einer anderen Art.",
  "That offer is no longer open to you.": "Dieses Angebot steht dir nicht mehr offen.",
  "You can accept only an open offer that asks for cards you hold.":
    "Du kannst nur ein offenes Angebot annehmen, dessen verlangte Karten du hast.",
  "Pick a player who has accepted your offer.": "Wähle jemanden, der dein Angebot angenommen hat.",
  "Offer cards that you hold, to players whom you may trade with.":
    "Biete Karten an, die du hast, und nur denen, mit denen du handeln darfst.",
};
