import type { Phrasebook } from "../phrasebook";

export default {
  "together.not_reviewing": "Mach zuerst bei der Nachbetrachtung mit.",
  "together.not_leader": "Nur wer führt, kann die Führung abgeben.",
  "together.has_left": "Diese Person ist nicht dabei.",
  "together.full": "Für mehr Zuschauer ist hier kein Platz.",
  "together.bad_position": "Diese Partie hat die Stellungen 0 bis {}.",
  "together.bad_tab": "Ein Reiter wird mit 1 bis {} Kleinbuchstaben benannt.",
} satisfies Phrasebook<"together">;
