/** Why the server refuses a request. */
export const requests = {
  "That name is not valid text.": "Dieser Name ist kein gültiger Text.",
  "Type a name, so that the others know you.": "Gib einen Namen ein, damit die anderen dich erkennen.",
  "Choose a name of at most {} characters.": "Wähle einen Namen mit höchstens {} Zeichen.",
  "Choose a name without line breaks or control characters.":
    "Wähle einen Namen ohne Zeilenumbrüche und Steuerzeichen.",
  "This server does not know you yet. Give a name.": "Dieser Server kennt dich noch nicht. Gib einen Namen an.",
  "This server speaks protocol {}. Reload the page.": "Dieser Server spricht Protokoll {}. Lade die Seite neu.",
  "Say hello first.": "Melde dich zuerst an.",
  "You have said hello already.": "Du bist schon angemeldet.",
  "Send JSON as text, not as a binary message.": "Sende JSON als Text, nicht als Binärnachricht.",
  "This server has a password.": "Dieser Server hat ein Passwort.",
  "That is not this server's password.": "Das ist nicht das Passwort dieses Servers.",
  "Whoever runs this server has erased your player.":
    "Die Person, die diesen Server betreibt, hat dein Spielerprofil gelöscht.",
  "That is not this server's admin token.": "Das ist nicht das Admin-Token dieses Servers.",
  "That is not there any more.": "Das gibt es nicht mehr.",

  "Too many wrong passwords were tried. Wait a minute.":
    "Es wurden zu viele falsche Passwörter probiert. Warte eine Minute.",
  "This server has all the rooms that it can hold. Try again later.":
    "Der Server ist voll und fasst keinen weiteren Raum. Versuch es später noch einmal.",
  "This game has had all the moves that the server allows. Resign, or abandon it.":
    "Dieses Spiel hat alle Züge verbraucht, die der Server erlaubt. Gib auf, oder brecht es ab.",
  "That was too fast. Wait a moment and try again.": "Das war zu schnell. Warte kurz und versuch es noch einmal.",
  "Too many wrong codes were tried. Wait a minute and try again.":
    "Es wurden zu viele falsche Codes probiert. Warte eine Minute und versuch es noch einmal.",
  "Too many new players came from your address. Wait a minute.":
    "Von deiner Adresse kamen zu viele neue Spieler. Warte eine Minute.",
  "Too many rooms were opened from your address. Wait a minute.":
    "Von deiner Adresse wurden zu viele Räume eröffnet. Warte eine Minute.",
  "Something went wrong on the server. Try again.": "Auf dem Server ist etwas schiefgegangen. Versuch es noch einmal.",
  "The server could not save that, so it did not happen. Try again.":
    "Der Server konnte das nicht speichern, also ist es nicht geschehen. Versuch es noch einmal.",
  "The server cannot read that room. Tell whoever runs it.":
    "Der Server kann diesen Raum nicht lesen. Sag der Person Bescheid, die ihn betreibt.",

  "There is no room with that code. Check it and try again.":
    "Es gibt keinen Raum mit diesem Code. Prüfe ihn und versuch es noch einmal.",
  "Create or join a room first.": "Eröffne zuerst einen Raum, oder tritt einem bei.",
  "You are watching, so you cannot do that.": "Du schaust zu und kannst das deshalb nicht tun.",
  "Only the host can do that.": "Das kann nur der Gastgeber.",
  "The game has not started yet.": "Das Spiel hat noch nicht begonnen.",
  "The game has started already.": "Das Spiel hat schon begonnen.",
  "Fill every seat first, with a friend or a bot.": "Besetze zuerst jeden Platz mit einem Menschen oder Bot.",
  "More people than that are seated. Clear a seat first.":
    "Es sitzen schon mehr Leute am Tisch. Mach zuerst einen Platz frei.",
  "There is no bot of that level.": "Einen Bot dieser Stärke gibt es nicht.",
  "Every seat is taken.": "Alle Plätze sind besetzt.",
  "There is no such seat.": "Diesen Platz gibt es nicht.",
  "Someone else has that colour. Pick another.": "Diese Farbe hat schon jemand. Wähle eine andere.",
  "That move has been made already.": "Dieser Zug wurde schon gemacht.",
  "This game has no move of that type.": "Einen solchen Zug gibt es in diesem Spiel nicht.",
  "Point at a hex, a corner or an edge of the island.": "Zeige auf ein Feld, eine Ecke oder eine Kante der Insel.",
  "Name every seat once.": "Nenne jeden Platz genau einmal.",
  "Send at least one move.": "Sende mindestens einen Zug.",
  "Those moves cannot be made in one go.": "Diese Züge lassen sich nicht auf einmal machen.",
  "You can take back only a build or bank trade that you have just made.":
    "Du kannst nur einen Bau oder Banktausch zurücknehmen, den du gerade gemacht hast.",
  "Finish this game first.": "Spielt erst dieses Spiel zu Ende.",

  "Pick a seat that a person sits in.": "Wähle einen Platz, auf dem ein Mensch sitzt.",
  "Pick another player's seat.": "Wähle den Platz eines Mitspielers.",
  "Give them a little longer to come back.": "Gib der Person noch etwas Zeit, zurückzukommen.",
  "Only those who are still playing have a vote.": "Abstimmen darf nur, wer noch mitspielt.",
  "It takes a vote to abandon a game.": "Ein Spiel lässt sich nur per Abstimmung abbrechen.",
  "The game is paused. Resume it first.": "Das Spiel ist pausiert. Setze es zuerst fort.",
  "There is no seat for you, and the host allows no spectators.":
    "Für dich ist kein Platz frei, und der Gastgeber lässt keine Zuschauer zu.",
  "That seat cannot be taken. Pick another.": "Dieser Platz ist nicht zu haben. Wähle einen anderen.",
  "You have a seat already.": "Du hast schon einen Platz.",
  "They are no longer asking for a seat.": "Diese Person bittet nicht mehr um einen Platz.",
  "That link has been used, or is too old. Make a new one.":
    "Dieser Link wurde schon benutzt oder ist zu alt. Erstelle einen neuen.",
  "The server cannot read your games. Try again.": "Der Server kann deine Spiele nicht lesen. Versuch es noch einmal.",

  "That message is not valid text.": "Diese Nachricht ist kein gültiger Text.",
  "Type something to say.": "Schreib etwas, das du sagen möchtest.",
  "Say it in at most {} characters.": "Sag es in höchstens {} Zeichen.",
  "Say it without line breaks or control characters.": "Sag es ohne Zeilenumbrüche und Steuerzeichen.",
  "This room plays on from a position, so its game is fixed.":
    "Dieser Raum spielt ab einer Stellung weiter, deshalb steht sein Spiel fest.",
};
