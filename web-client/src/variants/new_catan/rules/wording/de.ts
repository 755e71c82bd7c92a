import type { en } from "./en";

export const de: typeof en = {
  planet:
    "Der Planet hat einen öden See, keine Häfen und an der Küste vier Außenposten fremder Völker. Die fünf Vorteile eines Außenpostens werden zufällig auf seine fünf Ecken verteilt. Beide Piraten stehen anfangs nicht auf dem Spielfeld.",
  twinCities: "Zwei deiner Städte dürfen nie auf benachbarten Ecken stehen, auch wenn dort zwei Gebäude erlaubt sind.",
  benefits:
    "Eine Siedlung oder Stadt auf der Ecke eines Außenpostens bringt dir den Vorteil, dessen Plättchen dort liegt, sobald dieser Zug vorbei ist. Nutze Vorteile in deinem Zug nach dem Wurf, so oft du willst, wenn nichts anderes dabeisteht. Die des Grünen Volks, Immunität und der Hilfsfonds wirken in jedem Zug.",
  gaps: "Lücken",
  crossing:
    "An jeder der sechs Spitzen der Insel ist ein Stück Küste zweigeteilt. Hinüber braucht es zwei Straßen, und an beiden Enden darf ein Gebäude stehen.",
  twoPirates: "Zwei Piraten",
  seven: (limit) =>
    `Bei einer 7 gibt die Hälfte ab, wer über der eigenen Grenze liegt (${limit} Karten). Bei einer 7 oder einem Ritter versetzt du einen Piraten und stiehlst dort jemandem eine Karte. Der Räuber legt ein Feld lahm. Der Eindringling zieht auf die Ecke eines Außenpostens und blockiert dort den Vorteil und neue Siedlungen. Standen beide auf dem Spielfeld, geht der, den du nicht versetzt hast.`,
};
