import { readStored, writeStored } from "../browser/storage";

/** Each language under its own name. */
export const LANGUAGES = { en: "English", de: "Deutsch" };
export type Language = keyof typeof LANGUAGES;

function isLanguage(code: string | undefined): code is Language {
  return code !== undefined && Object.hasOwn(LANGUAGES, code);
}

/** Returns the first supported language among tags such as `de-AT`. The default is English. */
function firstSupported(tags: readonly (string | undefined)[]): Language {
  return tags.map((tag) => tag?.split("-")[0]?.toLowerCase()).find(isLanguage) ?? "en";
}

/** The language is fixed while the page is open, so that words can be constants. */
export const language = firstSupported([readStored("language"), ...(globalThis.navigator?.languages ?? [])]);

/** Switches the language by reloading the page. The player keeps their seat. */
export function switchLanguage(to: Language) {
  writeStored("language", to);
  location.reload();
}

/** Picks the words in the user's language. The type checker reports whatever a translation lacks. */
export function translated<Words>(pages: { en: Words } & Record<Language, NoInfer<Words>>): Words {
  return pages[language];
}
