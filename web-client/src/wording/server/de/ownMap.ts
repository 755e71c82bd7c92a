import type { Phrasebook } from "../phrasebook";

export default {
  "own_map.no_such_map": "Diese Karte gibt es nicht. Vielleicht wurde sie gelöscht.",
  "own_map.not_own": "Ändern kann diese Karte nur, wer sie gezeichnet hat. Mach dir eine Kopie.",
  "own_map.edited_elsewhere": "Diese Karte wurde woanders geändert, seit du sie geöffnet hast.",
  "own_map.too_many": "Du kannst bis zu {} Karten behalten. Lösch zuerst eine.",
  "own_map.server_full": "Auf diesem Server ist kein Platz für eine weitere Karte. Sag dem Betreiber Bescheid.",
  "own_map.in_record": "Die Karte in diesem Protokoll lässt sich nicht verwenden. {}",
} satisfies Phrasebook<"own_map">;
