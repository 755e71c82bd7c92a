import type { en } from "./en";

export const de: typeof en = {
  goal: (points) => `Erreiche ${points} Siegpunkte in deinem eigenen Zug, oder behalte das letzte Gebäude der Insel.`,
  overrun:
    "Sobald auf jedem Feld mit Zahl ein Zombie steht, ist die Insel überrannt: Dann gewinnen die meisten Punkte, danach die meisten Rohstoffkarten. Einen Räuber gibt es nicht.",
  noZombiesYet: "Zu Beginn ist die Insel frei von Zombies.",
  zombiesRise: "Zombies erwachen",
  rising:
    "Wer etwas anderes als eine 7 würfelt, setzt einen Zombie auf ein Feld mit dieser Zahl. Das Feld bringt weiter Erträge. Drei passen auf ein Feld: Statt eines vierten bekommt jedes Nachbarfeld mit Platz einen. Wenn möglich, muss ein Feld gewählt werden, durch das ein Zombie dazukommt.",
  zombiesAttack: "Zombies greifen an",
  attack:
    "Ab Runde 3 ist eine 7 ein Angriff; davor wird neu gewürfelt. Eine Siedlung nimmt 1 Schaden von jedem angrenzenden Feld mit zwei oder drei Zombies, eine Stadt von jedem mit dreien. Kratzspuren zeigen die bedrohten Gebäude.",
  discard: (limit) => `Vorher gibt die Hälfte ab, wer mehr als ${limit} Karten hat.`,
  paying: ({ card, road, settlement, city }) =>
    `Zahle in beliebiger Mischung: Eine Rohstoffkarte zahlt ${card}, eine Straße ${road}, eine Siedlung ${settlement} und eine Stadt ${city}, wobei sie zur Siedlung wird. Wechselgeld gibt es nicht. Jede Straße, die du behältst, muss noch zu einem deiner Gebäude führen. Ohne Gebäude scheidest du aus und darfst zuschauen.`,
};
