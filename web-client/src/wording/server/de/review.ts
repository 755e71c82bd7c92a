import type { Phrasebook } from "../phrasebook";

/** What the server says about background jobs and uploads. */
export default {
  "review.too_many_jobs": "Der Server ist ausgelastet. Warte einen Moment und versuch es noch einmal.",
  "review.cancelled": "Das wurde vorzeitig abgebrochen. Versuch es noch einmal.",

  "review.unreadable_move": "Schritt {} ist nicht lesbar: {}",
  "review.uploads_full": "Dein Platz für hochgeladene Partien ist voll. Lösch zuerst eine davon.",
  "review.no_space_for_upload": "Dieser Server hat keinen Platz für diese Aufzeichnung. Sag dem Betreiber Bescheid.",
  "review.not_own_upload": "Du kannst nur löschen, was du selbst hochgeladen hast.",
  "review.branch_too_late": "Dieser Server erlaubt Partien mit bis zu {} Schritten. Wähl einen früheren Schritt.",
} satisfies Phrasebook<"review">;
