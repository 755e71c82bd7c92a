import type { Phrasebook } from "../phrasebook";

/** Why the engine refuses a move or a record's luck, whatever the game. */
export default {
  "core.game_over": "Das Spiel ist vorbei.",
  "core.out_of_game": "Du bist ausgeschieden, kannst aber zuschauen.",
  "core.wait_for_others": "Warte, bis die anderen fertig sind.",
  "core.choice_not_open": "Das steht dir nicht offen. Wähle etwas anderes.",
  "core.not_your_turn": "Warte, bis du am Zug bist.",

  "core.chance_impossible": "Ein Zufallswert ist unmöglich",
  "core.chance_missing": "Ein Zufallswert fehlt",
  "core.chance_left_over": "Ein Zufallswert bleibt übrig",
} satisfies Phrasebook<"core">;
