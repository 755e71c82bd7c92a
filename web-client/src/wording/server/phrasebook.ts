import type { PhraseKey, Text } from "../../protocol/generated";

/**
 * A translation for every key of one table, such as "zombies", or of all tables. Each `{}` is a gap, and the gaps are
 * filled in the order of the English, which protocol/schema.json lists under `EnglishPhrases`.
 */
export type Phrasebook<Table extends string = string> = Readonly<
  Record<Extract<PhraseKey, `${Table}.${string}`>, string>
>;

/** A text as the server sends it. The key may be missing, or newer than this page. */
export type ServerText = Omit<Text, "key"> & { key?: string };

/** Translates by key. A text whose key is not in the phrasebook stays in the server's English. */
export function translator(phrasebook: Partial<Phrasebook>): (text: ServerText) => string {
  const translations = new Map<string | undefined, string>(Object.entries(phrasebook));

  return function translate({ key, args = [], message }): string {
    const translation = translations.get(key);
    if (translation === undefined) return message;
    const parts = args.map((argument) => (typeof argument === "string" ? argument : translate(argument)));
    return translation.replaceAll("{}", () => parts.shift() ?? "");
  };
}
