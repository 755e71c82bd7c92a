/** The server speaks English. Its sentences are translated as they arrive. */
import type { ServerMessage } from "../../protocol/generated";
import type { GameInfo } from "../../protocol/types";
import { translated } from "../language";
import { de } from "./de";
import { type Phrasebook, translator } from "./phrasebook";

export const fromServer = translator(translated<Phrasebook>({ en: {}, de }));

function gameInOurLanguage(game: GameInfo): GameInfo {
  return {
    ...game,
    title: fromServer(game.title),
    summary: game.summary.map(fromServer),
    options: game.options.map((option) => ({
      ...option,
      label: fromServer(option.label),
      help: fromServer(option.help),
      choices: option.choices.map((choice) => ({ ...choice, label: fromServer(choice.label) })),
    })),
  };
}

export function inOurLanguage(message: ServerMessage): ServerMessage {
  switch (message.type) {
    case "welcome":
      return { ...message, games: message.games.map(gameInOurLanguage) };
    case "error":
    case "explanation":
      return { ...message, message: fromServer(message.message) };
    default:
      return message;
  }
}
