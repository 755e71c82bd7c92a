export const en = {
  unknownPlayer:
    "This server no longer knows you. Whoever runs it has erased your player, or has started it without its old data.",
  keptForBackup: "If they restore a backup that has you in it, this browser gets your games back by itself.",
  localLink: "This link works only on this computer.",
  localLinkHelp:
    "For one that other devices can open, set HEXHOLD_PUBLIC_URL to the address at which they reach the server, and start it again.",
};
