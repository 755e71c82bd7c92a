import type { Phrasebook } from "../../../wording/server/phrasebook";

/** This game's entry in the catalog, and why its rules refuse a move or a board. */
export default {
  "seafarers.title": "Seefahrer",
  "seafarers.summary_1": "Baue Schiffe und besiedle die Inseln jenseits des Wassers.",
  "seafarers.summary_2": "Finde Gold, segle in den Nebel und hüte dich vor dem Piraten.",
  "seafarers.summary_3": "Jede Landkarte hat ihr eigenes Ziel, von 12 bis 14 Punkten.",
  "seafarers.new_shores": "Neue Ufer",
  "seafarers.four_islands": "Vier Inseln",
  "seafarers.fog": "Nebel",
  "seafarers.desert": "Wüste",
  "seafarers.new_world": "Neue Welt",
  "seafarers.friendly_robber_help": "Räuber und Pirat verschonen alle, die höchstens 2 Punkte zeigen.",

  "seafarers.map_without_sea": "Auf dieser Landkarte gibt es kein Meer zum Segeln.",
  "seafarers.no_ship_site": "Ein Schiff muss an dein Schiff oder an dein Gebäude an der Küste anschließen.",
  "seafarers.bad_ship": "Ein Schiff muss an dein Schiff oder Gebäude anschließen und darf nicht beim Piraten liegen.",
  "seafarers.ship_already_moved": "Du hast in diesem Zug schon ein Schiff versetzt.",
  "seafarers.no_ship_to_move":
    "Nur ein Schiff am offenen Ende einer Linie lässt sich versetzen, und nicht, solange es neu ist oder beim Piraten liegt.",
  "seafarers.bad_ship_move": "Versetze ein Schiff vom offenen Ende einer Linie dorthin, wo du eins bauen könntest.",
  "seafarers.bad_pirate_move":
    "Wähle ein anderes Meerfeld und, wenn es geht, jemanden mit einem Schiff dort und einer Karte.",
  "seafarers.gold_first": "Wähle zuerst die Rohstoffe für dein Gold.",
  "seafarers.bad_gold_pick": "Wähle so viele Rohstoffe, wie dir zustehen, und nur solche, die die Bank hat.",

  "seafarers.points_missing": "die Punkte zum Sieg fehlen",
  "seafarers.barren_start":
    "Keine Ecke, an der die Gründung erlaubt ist, liegt an einem Feld mit Ertrag, also könnte nie jemand bauen. Erlaube die Gründung an einem solchen Feld.",
} satisfies Phrasebook<"seafarers">;
