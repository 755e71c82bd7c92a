/** The server sends each text in English, with a key and arguments. It is translated as it arrives. */
import type { ServerMessage } from "../../protocol/generated";
import type { GameInfo, OptionInfo } from "../../protocol/types";
import { translated } from "../language";
import { de } from "./de";
import { type Phrasebook, type ServerText, translator } from "./phrasebook";

export const translate = translator(translated<Partial<Phrasebook>>({ en: {}, de }));

function translateOption(option: OptionInfo): OptionInfo {
  return {
    ...option,
    label: translate({ message: option.label, key: option.label_key }),
    help: translate({ message: option.help, key: option.help_key }),
    choices: option.choices.map((choice) => ({
      ...choice,
      label: translate({ message: choice.label, key: choice.label_key }),
    })),
  };
}

function translateGame(game: GameInfo): GameInfo {
  return {
    ...game,
    title: translate({ message: game.title, key: game.title_key }),
    summary: game.summary.map((message, line) => translate({ message, key: game.summary_keys[line] })),
    options: game.options.map(translateOption),
  };
}

/** The same message, with its texts in the reader's language. */
export function translateMessage(message: ServerMessage): ServerMessage {
  switch (message.type) {
    case "welcome":
      return { ...message, games: message.games.map(translateGame) };
    case "error":
    case "explanation":
      return { ...message, message: translate(message) };
    default:
      return message;
  }
}

/** The body of an HTTP refusal is English. If the server meant it for players, a header repeats it with its key. */
export function translateRefusal(headers: Headers, body: string): string {
  const header = headers.get("Hexhold-Text");
  const text: ServerText = header === null ? { message: body.trim() } : JSON.parse(header);
  return translate(text);
}
