import { counted } from "../say";

export const en = {
  pitch: "Play over days. Nobody has to be online at the same time.",
  turnTime: { label: "Time for a turn", help: "If you miss a deadline, a bot plays that turn for you." },
  hours: (count: number) => counted(count, "hour"),
  days: (count: number) => counted(count, "day"),
  week: "1 week",
  summary: (time: string) => `A move a day: everyone has ${time} for a turn.`,
  seatIsKept: "You can close this page. Your seat is kept, and the game is on your home page.",
  leaveForNow: "Home",
  giveUpSeat: "Give up my seat",
  slowPhase: "After every turn, the special building phase would wait for each player in turn, which can take days.",
  skipPhase: "“Pass until my turn” shortens it.",
  avoidPhase: { paired: "Use paired turns", none: "Play without it" },

  short: {
    days: (count: number) => `${count} d`,
    hours: (count: number) => `${count} h`,
    minutes: (count: number) => `${count} min`,
  },
  deadlines: "Deadlines",
  deadlinesAt: (date: string) => `Deadlines. The clock runs until ${date}`,
  until: (date: string) => `until ${date}`,
  noDeadline: "No deadline is running at the moment.",

  mayClose: "You can close the page now.",
  nextGame: "Next game",
  offerWaits: "Your offer waits for answers. You can close the page, or play on.",
  missedDeadline: "You missed a deadline, so a bot is playing for you.",
  takeSeatBack: "I’m back",
  botPlayedForYou: "You missed a deadline, so a bot played for you.",

  discard: {
    title: "On a 7",
    help: "If a 7 or a card makes you discard while you are away, everyone has to wait for you.",
    ask: "Ask me",
    plan: "Discard for me",
    asked: "The game waits until you have chosen your cards.",
    planned: "The server discards at once, and keeps these cards if it can. Only you see this.",
    keepFor: "Keep enough for",
    keep: (good: string) => `${good} to keep`,
  },

  playback: {
    label: "Playback",
    sinceMyMove: "Since your last move…",
    lastRound: "The last round again…",
    again: "Play back the last round",
    pause: "Pause the playback",
    resume: "Resume the playback",
    skip: "Skip",
    nothing: "Nothing has happened that could be played back.",
  },
};
