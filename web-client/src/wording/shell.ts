/** The words of everything round the table: home, lobby and the connection. */

/** Makes a name from the wire readable, for what has no wording of its own. */
export function humanize(id: string): string {
  return capitalize(id.replaceAll("_", " "));
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export const words = {
  close: "Close",
  cancel: "Cancel",
  less: (what: string) => `${what}: fewer`,
  more: (what: string) => `${what}: more`,
  guest: "Guest",
  connecting: "Setting sail…",
  reconnecting: "Connection lost. Reconnecting…",
  offline: "You are offline. Try again once the connection is back.",
  broken: "This page ran into a fault. Your game is safe: reload to return to it.",
  reload: "Reload",
  home: "Back to the home page",

  tagline: "Settle an island with your friends.",
  pitch: "No accounts, nothing to install. Send a link and play.",
  yourName: "Your name",
  namePlaceholder: "What do friends call you?",
  nameFirst: "Type your name first, so that the others know who you are.",
  pickGame: "Pick a game",
  play: "Play",
  playGame: (title: string) => `Play ${title}`,
  players: (min: number, max: number) => (max === 1 ? "1 player" : `${min === max ? min : `${min}–${max}`} players`),
  designedBy: (designer: string) => `by ${designer}`,
  codeLabel: "Invited? Room code or link",
  codePlaceholder: "Code or link",
  join: "Join",
  resume: (code: string) => `Return to your game ${code}`,
  invited: "You are invited to a game",
  unofficial: "An unofficial fan project, not affiliated with or endorsed by the makers of Catan.",

  leave: "Leave",
  invite: "Invite your friends",
  invitationLink: "Invitation link",
  roomCode: "Room code",
  copy: "Copy",
  copied: "Copied",
  copyByHand: "The link is selected: copy it from the field.",
  seats: "Seats",
  emptySeat: "Waiting for a friend…",
  addBot: "Add a bot",
  botLevel: "Bot level",
  bot: (level: string) => `${humanize(level)} bot`,
  remove: (name: string) => `Remove ${name}`,
  you: "You",
  host: "Host",
  away: "Away",
  yourColor: "Your colour",
  color: humanize,
  game: "Game",
  houseRules: "House rules",
  houseRulesOf: (title: string) => `House rules for ${title}`,
  start: "Start the game",
  fillSeats: "Fill every seat with a friend or a bot, or take a seat away.",
  waitingForHost: "The host will start the game.",
  watchingLobby: "You have no seat, so you will be watching.",
};
