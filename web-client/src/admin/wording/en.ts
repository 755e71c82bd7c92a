import { counted } from "../../wording/say";

export const en = {
  admin: "Admin",
  signIn: {
    title: "Admin",
    help: "Type the token that the server was started with, as --admin-token or HEXHOLD_ADMIN_TOKEN.",
    label: "Admin token",
    submit: "Sign in",
  },
  wrongToken: "That is not the admin token.",
  signOut: "Sign out",
  refresh: "Refresh",

  overview: "This server",
  figures: {
    sockets: "Connections",
    players: "Players",
    lobbies: "Lobbies",
    running_games: "Running games",
    finished_games: "Finished games",
    rooms_in_memory: "Rooms in use",
    database_bytes: "Database",
    backup_bytes: "Backups",
    free_bytes: "Free",
  },
  running: (version: string, when: string) => `Version ${version}, started ${when}`,
  hasPassword: "Behind a password",
  hasNoPassword: "No password: open to anyone",
  storage: "Storage",
  backUp: "Download a backup",
  backingUp: "Making the backup…",
  backupHelp: "It holds every game and all chat, so keep it private.",
  lastBackup: (when: string) => `Last backup on the server: ${when}`,
  noBackup: "The server holds no backup of its own.",

  none: "There are none.",
  noMatch: "Nothing matches that.",
  backupsKeep: "This cannot be undone. Backups that were made before still hold what is removed.",

  roomList: { title: "Rooms", searchLabel: "Find by code or name" },
  statuses: { lobby: "Lobby", playing: "Running", finished: "Finished" },
  uploaded: "Uploaded",
  changed: (when: string) => `Changed ${when}`,
  connected: (count: number) => `${count} connected`,
  close: "Close",
  closeRoom: (code: string) => `Close room ${code}`,
  closing: {
    lobby: "Everyone in it is sent away, and the lobby is deleted.",
    playing:
      "Everyone in it is sent away. The game ends as abandoned, with no winner, and stays in its players’ history.",
  },
  delete: "Delete",
  deleteRoom: (code: string) => `Delete room ${code}`,
  deleting: "Everyone in it is sent away. Its game and its chat are deleted, and leave every player’s history.",

  mapList: { title: "Maps", searchLabel: "Find by name or author" },
  view: "View",
  viewMap: (name: string) => `View the map \u2068${name}\u2069`,
  deleteMap: (name: string) => `Delete the map \u2068${name}\u2069`,
  deletingMap:
    "Its author loses it, and its link stops working. Rooms that have chosen it, and other players’ copies, keep it.",

  playerList: { title: "Players", searchLabel: "Find by name" },
  joined: (when: string) => `First seen ${when}`,
  seatedIn: (rooms: number) => counted(rooms, "room"),
  online: "online",
  link: "Link",
  linkFor: (name: string) => `Link for \u2068${name}\u2069`,
  issuing:
    "A personal link brings back someone who has lost all their devices. It replaces any link that they have, and whoever opens it plays as them.",
  issueLink: "Make a personal link",
  personalLink: "Personal link",
  sendLink: "Send it to them alone. It is shown only once, and they can replace it in their settings.",
  erase: "Erase",
  erasePlayer: (name: string) => `Erase \u2068${name}\u2069`,
  erasing: [
    "They are signed out on every device. Their personal link, notices, league standings, chat, maps and uploads, and the rooms where no other person sits, are deleted.",
    "Games with other people stay, without their name, and a bot plays on for them.",
    "Backups that were made before now still hold their name and their chat.",
    "It is no ban: they can come back as a new player.",
  ],
};
