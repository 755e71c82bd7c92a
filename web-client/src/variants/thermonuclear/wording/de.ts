import { counted, say } from "../../../wording/say";
import type { en } from "./en";

const WEAPONS = { nuclear: "Rakete", thermonuclear: "Wasserstoffbombe", stolen: "gestohlene Rakete" };
const TARGETS = { road: "Straße", settlement: "Siedlung", city: "Stadt", missile: "Rakete" };
const missiles = (count: number) => counted(count, "Rakete", "Raketen");

export const de: typeof en = {
  uranium: "Uran",
  missile: "Rakete",
  terrorist: { name: "Terrorist", inflected: "Terroristen" },
  thermonuclear: {
    name: "Wasser\u00adstoff\u00adbombe",
    help: "Trifft ein Feld und alles Land ringsum. Sie darf auch Teil eines Gegenschlags sein, egal was du sonst gespielt hast.",
  },
  knight:
    "Versetze den Terroristen, oder säubere ein verstrahltes Feld für einen seiner Rohstoffe. Bei einem Anschlag auf dich kann er auch einen neuen Wurf erzwingen.",
  largestArsenal: "Größtes Arsenal",
  otherPoints: {
    name: "Arsenal, Siegpunktkarten",
    rule: "1 Punkt für die meisten Raketen, mindestens drei; 1 je Siegpunktkarte aus dem Grundspiel",
  },
  arsenal: (ready, cap) => `Raketen, ${ready} startklar, von höchstens ${cap}`,

  irradiated: (place) => `Verstrahlt: ${place}`,
  aboutFallout: "Verstrahlt: Das Feld bringt nichts, bis ein Ritter es säubert.",
  aboutTerrorist: "Neben dem Terroristen darf nichts gebaut werden.",
  aimedAt: (name, place) => `Rakete von ${name}, gerichtet auf ${place}`,
  blastDie: (die, hit) => `Eine ${die}: ${hit ? "Treffer" : "daneben"}`,

  classicFirst: "Erst das Grundspiel. Dann der Krieg.",
  peace: "Friedenszeit: Jede Figur ist umsonst.",
  climate: (irradiated, wrath, flood) =>
    `Verstrahlte Felder: ${irradiated}. ${wrath === undefined ? "" : `Zorn der Natur bei ${wrath}. `}Flut bei ${flood}.`,
  wrath: "Zorn!",
  round: (round, limit) => `Runde ${round}/${limit}`,
  leadBy: (lead) => `Ziel: ${lead} Vorsprung`,
  declared: (who) => say`Sieg verkündet: ${who}`,

  supplies: "Vorräte",
  beginArmageddon: "Armageddon beginnen",
  replacesOrphan: "Sie ersetzt diese verwaiste Straße.",
  buyMissile: "Rakete",
  buyMissileHelp: "Sie liegt offen und kann starten, sobald dieser Zug vorbei ist.",
  launch: "Starten",
  endSalvo: "Salve beenden",
  holdFire: "Stillhalten",
  cleanUp: "Ein Feld säubern",
  cleanUpFor: (price) => say`Säubern für ${price}`,
  declare: "Sieg verkünden",
  undeclared:
    "Dein Vorsprung reicht, um den Sieg zu verkünden. Tust du es nicht jetzt, kannst du im nächsten Zug nicht gewinnen. Den Zug trotzdem beenden?",

  salvo: {
    title: (left) => (left > 0 ? `Salve: noch ${missiles(left)}` : "Salve"),
    help: "Tippe für jede Rakete auf ein helles Feld. Noch sieht niemand dein Ziel.",
    aimFirst: "Tippe zuerst auf ein helles Feld.",
    aimThermonuclear: "Mit der Wasserstoffbombe zielen",
    takeBack: "Letzte entfernen",
    launch: (count, thermonuclear) => {
      const weapons = [count > 0 && missiles(count), thermonuclear && WEAPONS.thermonuclear].filter(Boolean);
      return weapons.length > 0 ? `${weapons.join(" und ")} starten` : "Starten";
    },
    launchAimed: "Gezielte Raketen starten",
    noRisk: "Kein Gebäude ist in Gefahr.",
    atRisk: "In Gefahr:",
    willFlood: "Die Küste wird versinken!",
    willAnger: "Der Zorn der Natur wird erwachen.",
  },

  sabotage: {
    terrorist: "Terrorist",
    attack: "Anschlag",
    odds: (highest) => `Gelingt bei ${highest} oder weniger.`,
    road: "Diese Straße zerstören",
    settlement: "Diese Siedlung zerstören",
    city: "Diese Stadt zur Siedlung machen",
    steal: "Rakete stehlen",
    stealHelp: "Die Rakete schlägt dann sofort ein, auf dem Feld des Terroristen oder daneben.",
    stealFrom: (who) => say`Bei ${who} stehlen`,
    forgo: "Kein Anschlag",
    reroll: "Ritter einsetzen",
    accept: "Hinnehmen",
    strike: "Einschlag",
    strikeHere: "Hier einschlagen",
  },

  begun: {
    buyMissile: "Eine Rakete kaufen?",
    cleanUp: "Tippe auf das Feld, das dein Ritter säubert",
    steal: "Wähle, wessen Rakete du stiehlst",
    salvo: {
      nuclear: "Tippe auf ein helles Feld als Ziel einer Rakete",
      thermonuclear: "Tippe auf ein helles Feld als Ziel der Wasserstoffbombe",
      aimed: "Prüfe deine Ziele und starte",
    },
  },

  prompts: {
    civilize: ["Setze eine Straße oder Siedlung umsonst", "setzt eine Figur umsonst"],
    armageddon: [
      "Du gewinnst das Grundspiel! Beginne nun das Armageddon",
      "gewinnt das Grundspiel. Es folgt das Armageddon",
    ],
    supplies: "Uran ist entdeckt! Wähle zwei weitere Startkarten",
    mustPick: (who, players) => say`${who} ${players === 1 ? "muss" : "müssen"} zwei Karten wählen`,
    launch: (armed) => [
      armed ? "Starte weitere Raketen oder beende deine Salve" : "Beende deine Salve",
      "startet Raketen",
    ],
    answer: (who, armed) => [
      armed
        ? say`Schlage gegen ${who} zurück oder halte still`
        : say`Keine Rakete ist bereit gegen ${who}: Halte still`,
      say`darf gegen ${who} zurückschlagen`,
    ],
    sabotage: ["Wähle ein Ziel für den Terroristen oder keins", "wählt das Ziel des Terroristen"],
    resist: (target, knight) => [
      `Deine ${TARGETS[target]} ${target === "missile" ? "wird gestohlen" : "ist getroffen"}! ${knight ? "Setze einen Ritter ein oder nimm es hin" : "Kein Ritter ist bereit: Nimm es hin"}`,
      "darf einen neuen Wurf erzwingen",
    ],
    aim: ["Richte die gestohlene Rakete auf ein helles Feld", "zielt mit einer gestohlenen Rakete"],
  },

  log: {
    classicWon: (who, points) => say`${who} gewinnt das Grundspiel mit ${points} Punkten`,
    armageddon: "Uran ist entdeckt, und das Armageddon beginnt",
    shown: (who, count) => say`${who} deckt ${counted(count, "Siegpunktkarte", "Siegpunktkarten")} auf`,
    aMissile: (missile) => say`eine ${missile}`,
    theThermonuclear: (missile) => say`die ${missile}`,
    scrapped: (who, count) => say`${who} verschrottet ${missiles(count)} aus Platzmangel`,
    launched: (who, weapon, place) => say`${who} feuert ${weapon} auf ${place}`,
    answered: (who, other, weapon, place) => say`${who} antwortet ${other} und feuert ${weapon} auf ${place}`,
    heldFire: (who) => say`${who} hält still`,
    struck: (who, kind, place) => say`Die ${WEAPONS[kind]} von ${who} trifft ${place}`,
    fellInSea: (who) => say`Die Rakete von ${who} stürzt ins Meer`,
    blast: (who, city, hit) =>
      say`Die ${city ? "Stadt" : "Siedlung"} von ${who} ${hit ? "ist getroffen" : "hält stand"}`,
    cleanedUp: (who, place) => say`${who} säubert ${place}`,
    flooded: "Das Meer steigt und verschlingt die Küste",
    wrathAwoke: "Der Zorn der Natur erwacht: Ein Feld bringt dreifachen Ertrag und zerstört dann",
    wrathStruck: "Der Zorn der Natur trifft",
    roads: (count) => counted(count, "Straße", "Straßen"),
    settlements: (count) => counted(count, "Siedlung", "Siedlungen"),
    cities: (count) => counted(count, "Stadt", "Städte"),
    lost: (who, pieces) => say`${who} verliert ${pieces}`,
    terroristGone: (terrorist) => say`Der ${terrorist} ist fort, bis zur nächsten 7 oder zum nächsten Ritter`,
    noAttack: (who) => say`${who} verzichtet auf einen Anschlag`,
    attack: (victim, target, hit) =>
      say`Der ${target === "missile" ? "Diebstahl der" : "Anschlag auf die"} ${TARGETS[target]} von ${victim} ${hit ? "gelingt" : "scheitert"}`,
    lapsed: (who) => say`${who} hat den Vorsprung verloren, und die Verkündung verfällt`,
    peaceKept: "Keine einzige Rakete ist gestartet. Gut gemacht, ihr alle",
  },

  endings: {
    classicWinner: (who) => say`${who} hat das Grundspiel davor gewonnen.`,
    peaceKept: "Keine einzige Rakete ist gestartet. Glückwunsch an euch alle!",
    declared: "Der Vorsprung wurde verkündet und hat eine ganze Runde gehalten.",
    roundLimit: (limit) =>
      `${limit} Kriegsrunden sind vorbei. Unter allen, die noch ein Gebäude haben, gewinnen die meisten Punkte.`,
    dolphins: { title: "Die Delfine gewinnen!", text: "Das letzte Land ist versunken. Jetzt gehört alles ihnen." },
    aliens: {
      title: "Die Außerirdischen gewinnen!",
      text: "Eine Rakete hat das letzte Gebäude getroffen. Besucher räumen die Trümmer weg.",
    },
    nature: { title: "Mutter Natur gewinnt!", text: "Ihr Zorn hat das letzte Gebäude geholt. Der Wald kehrt zurück." },
    terrorists: {
      title: "Die Terroristen gewinnen!",
      text: "Der Terrorist hat das letzte Gebäude der Insel zerstört.",
    },
  },

  hints: {
    civilize: "Breite dich gratis aus: Der Frieden endet, wenn jemand fünf Siedlungen hat.",
    declare: "Dein Vorsprung reicht. Verkünde ihn und halte ihn bis zum nächsten Zug.",
    answer: "Noch ist nichts eingeschlagen. Du darfst zurückschlagen, er aber auch.",
    launch: "Ein Einschlag trifft das Feld und alle Gebäude daran. Rechne mit Antwort.",
    buyMissile: "Eine Rakete kostet drei Uran. Wer eine hat, kann zurückschlagen.",
    terrorist: "Am Terroristen baut niemand. Du darfst dort einen Anschlag versuchen.",
  },
};
