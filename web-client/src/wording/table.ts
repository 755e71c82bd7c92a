/** The words of the table that every game shares. A game's own are in its folder. */
import type { PlaceKind } from "../board/geometry";

const PLACES: Record<PlaceKind, string> = { hex: "", corner: "corner of ", edge: "edge of " };

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export const words = {
  and: " and ",
  theSea: "the sea",
  board: "The island",
  wholeBoard: "Show the whole island",
  spot: (moves: string[], kind: PlaceKind, place: string) => `${moves.join(" or ")}: ${PLACES[kind]}${place}`,
  harbor: (rate: string, good: string | undefined) => `${rate} harbour for ${good ?? "any resource"}`,
  figureOn: (figure: string, place: string) => `The ${figure} on ${place}`,
  confirm: "Confirm",
  areYouSure: "Are you sure?",
  goAhead: "Go ahead",
  goBack: "Go back",
  waitingFor: "Waiting for",
  prompt: "What happens now",
  lastRoll: "Last roll",
  yourMove: "Your move · hexhold",
  title: "hexhold",

  players: "Players",
  you: "you",
  bot: "bot",
  out: "out",
  disconnected: "Not connected",
  points: (count: number) => counted(count, "point"),
  hiddenPoints: (count: number, hidden: number) => `${counted(count, "point")}, ${hidden} of them hidden`,
  bank: "Bank",
  deck: "Development cards",

  hand: "Your hand",
  watching: "You are watching this game.",
  actions: "Actions",
  choices: "Other moves",
  left: (count: number) => `${count} left`,
  boughtThisTurn: (count: number) => `${count === 1 ? "One was" : `${count} were`} bought this turn.`,
  chosenCards: "Choose cards",
  add: (good: string) => `Add ${good}`,
  putBack: (good: string) => `Put back ${good}`,
  held: (count: number) => `have ${count}`,
  soMany: (chosen: number, wanted: number) => `(${chosen} of ${wanted})`,

  offers: "Offers",
  offerBy: (name: string) => `Offer by ${name}`,
  youOffer: "You offer",
  offersVerb: "offers",
  inReturnFor: "for",
  inReturnForYour: "for your",
  accept: "Accept",
  decline: "Decline",
  withdraw: "Withdraw",
  tradeWith: (name: string) => `Trade with ${name}`,
  answer: { accepted: "accepted", declined: "declined", thinking: "has not answered" },

  menu: "Menu",
  log: "Game log",
  logBegins: "Land ho! The game begins.",
  earlier: "Show earlier moves",
  rules: "Rules",
  houseRules: "At this table",
  on: "On",
  off: "Off",
  resign: "Resign",
  resignWarning: "You will be out of this game for good. You can stay and watch.",
  stepAway: "Home page (your seat is kept)",

  gameOver: "Game over",
  results: "Results",
  youWin: "You win!",
  nobodyWins: "Nobody wins",
  wins: (winners: number) => (winners === 1 ? "wins!" : "win!"),
  seeBoard: "Look at the board",
  record: "Download the record",
  newGame: "New game",
};
