import type { Phrasebook } from "../phrasebook";

/** What is wrong with a message, a record or a stored game. Some phrases fill the gaps of others. */
export default {
  "input.nested_too_deep": "Das JSON ist mehr als {} Ebenen tief verschachtelt.",
  "input.number_too_large": "Das JSON enthält eine zu große Zahl.",
  "input.syntax_error": "{}: siehe {}.",
  "input.ends_early": "Das JSON bricht vorzeitig ab",
  "input.not_utf8": "Das ist kein gültiges JSON in UTF-8",
  "input.unexpected_character": "In JSON darf dort kein {} stehen",
  "input.line_and_column": "Zeile {}, Spalte {}",

  "input.missing_field": "{} braucht das Feld „{}“.",
  "input.repeated_field": "{} hat das Feld {} doppelt.",
  "input.not_an_object": "{} muss ein Objekt sein.",
  "input.must_be": "{} muss {} sein.",
  "input.out_of_range": "{} muss zwischen {} und {} liegen.",
  "input.too_many_items": "{} darf höchstens {} Einträge haben.",
  "input.unknown_word": "{}: {} ist keines von {}.",
  "input.unknown_place": "{}: {} ist kein solcher Ort auf dieser Insel.",
  "input.unknown_type": "{}: Den Typ {} gibt es in diesem Spiel nicht.",
  "input.unknown_draw": "{}: {} ist weder Rohstoff noch Karte.",

  "input.a_message": "Eine Nachricht",
  "input.a_record": "Ein Protokoll",
  "input.a_snapshot": "Ein Spielstand",
  "input.a_hand": "Eine Kartenhand",

  "input.a_whole_number": "eine ganze Zahl",
  "input.true_or_false": "true oder false",
  "input.a_string": "ein Text",
  "input.shorter": "kürzer",
  "input.a_list": "eine Liste",
  "input.an_object": "ein Objekt",
  "input.an_object_of_counts": "ein Objekt mit Anzahlen",
  "input.an_object_with_type": "ein Objekt mit einem Text als type",

  "input.message_too_large": "Eine Nachricht darf höchstens {} Bytes groß sein.",
  "input.unknown_message": "Eine Nachricht vom Typ {} gibt es nicht.",
  "input.bad_id_length": "id muss 1 bis {} Bytes lang sein.",
  "input.move_with_seat_or_chance": "Lass seat und chance im Zug weg: Der Server ergänzt sie.",

  "input.unknown_game": "Das Spiel {} gibt es nicht. Wähle eines von {}.",
  "input.unknown_revision":
    "Diese Partie folgt Fassung {} der Regeln, und dieses hexhold kennt die Fassungen {} bis {}.",
  "input.game_for_one": "{} ist für eine Person.",
  "input.game_for_several": "{} ist für {} bis {} Personen.",
  "input.unknown_option": "{} hat keine Option {}.",
  "input.option_needs_players": "Die Option {} braucht mindestens {} Personen.",
  "input.option_not_a_flag": "Die Option {} muss true oder false sein.",
  "input.option_out_of_range": "Die Option {} muss eine ganze Zahl von {} bis {} sein.",
  "input.option_not_a_choice": "Die Option {} muss eines von {} sein.",
  "input.option_without_value": "Schreibe die Option {} als KEY=VALUE.",

  "input.empty_file": "Die Datei ist leer.",
  "input.zip_file": "Das ist eine ZIP-Datei. Entpacke zuerst das Protokoll.",
  "input.gzip_cut_off": "Die gzip-Datei ist abgeschnitten (bei Byte {}).",
  "input.gzip_damaged": "Die gzip-Datei ist beschädigt (bei Byte {}).",
  "input.utf16_cut_off": "Diese UTF-16-Datei bricht mitten in einem Zeichen ab.",
  "input.not_unicode": "Das ist kein Text in UTF-8 oder UTF-16: siehe Byte {}.",
  "input.record_too_large": "Ein Protokoll darf entpackt höchstens 8 MiB groß sein.",
  "input.record_too_long": "Ein Protokoll darf höchstens 50.000 Züge haben.",
  "input.record_version": "Dieses Protokoll hat Version {}, und dieses hexhold liest Version {}.",
  "input.bad_board": "board: {}.",

  "input.stored_game_damaged": "Ein gespeichertes Spiel ist beschädigt.",
  "input.stored_game_unknown": "Ein gespeichertes Spiel ist von unbekannter Art.",
  "input.stored_game_newer": "Dieses Spiel wurde von einem neueren hexhold gespeichert.",
} satisfies Phrasebook<"input">;
