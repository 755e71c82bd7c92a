import type { Phrasebook } from "../../../wording/server/phrasebook";

/** This game's entry in the catalog, and why its rules refuse a move or a board. */
export default {
  "zombies.title": "Zombies",
  "zombies.summary_1": "Jeder Wurf weckt einen Zombie, und volle Felder laufen über.",
  "zombies.summary_2": "Bei einer 7 greifen sie an: Zahle mit Karten, Straßen oder Häusern.",
  "zombies.summary_3": "Erreiche zehn Punkte, oder führe, wenn die Insel überrannt wird.",
  "zombies.discard_limit_help": "Gilt nur mit „Abwerfen bei einer 7“: Hast du mehr Karten, verlierst du die Hälfte.",
  "zombies.discard_on_seven_label": "Abwerfen bei einer 7",
  "zombies.discard_on_seven_help": "Große Hände verlieren die Hälfte, bevor die Zombies angreifen.",

  "zombies.no_cards_left": "Du hast keine Karten mehr. Gib stattdessen eine Figur auf.",
  "zombies.no_road_left": "Du hast keine Straße mehr.",
  "zombies.roads_first": "Ein Gebäude kann erst nach den Straßen fallen, die von ihm abhängen.",
  "zombies.damage_first": "Zahle zuerst für den Angriff der Zombies.",
  "zombies.nothing_owed": "Du schuldest den Zombies gerade nichts.",
  "zombies.bad_card": "Zahle mit einer Rohstoffkarte, die du hast.",
  "zombies.bad_road": "Gib eine Straße auf, die keine andere von deinen Gebäuden abschneidet.",
  "zombies.bad_building": "Gib ein Gebäude auf, ohne das jede deiner Straßen noch zu einem anderen führt.",
  "zombies.bad_rising":
    "Wähle ein Feld mit der gewürfelten Zahl, auf dem ein Zombie erscheinen oder sich ausbreiten kann.",
  "zombies.bad_hunt": "Wähle ein Feld mit Zombies.",
  "zombies.zombie_first": "Wähle zuerst, wo der Zombie erscheint.",
  "zombies.hunt_first": "Wähle zuerst ein Feld, das dein Ritter säubert.",

  "zombies.less_damage": "Nach dem besseren Zug richtet ein Angriff der Zombies weniger Schaden an.",
  "zombies.fewer_zombies": "Nach dem besseren Zug stehen weniger Zombies an den eigenen Gebäuden.",
  "zombies.zombies_at_rivals": "Nach dem besseren Zug stehen mehr Zombies an den Gebäuden der Gegner.",
} satisfies Phrasebook<"zombies">;
