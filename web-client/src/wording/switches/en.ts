export const en = {
  confirmBuilds: "Confirm before building",
  confirmBuildsNote: "When off, one tap builds wherever Undo can take it back.",
  autoRoll: "Roll by itself",
  autoRollNote: (seconds: number) =>
    `If you might have something to play first, it waits ${seconds} seconds, and a tap stops it.`,
  autoDecline: "Decline offers that I can’t pay",
  autoDeclineNote: (seconds: number) =>
    `So that this gives nothing away, every “no” of yours is sent ${seconds} seconds after the offer, and so is one for an offer that you leave untouched.`,
  rollingIn: (seconds: number) => `Rolling in ${seconds}`,
  tapToStop: "Tap to stop",
  justMoved: "A switch has just moved for you, so that tap was ignored. Do it again if you meant it.",
  skipBuilding: "Pass until my turn",
  skippingBuilding: "Passing until my turn",
};
