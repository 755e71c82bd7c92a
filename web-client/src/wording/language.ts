import { readStored, writeStored } from "../browser/storage";

/** Each language under its own name. */
export const LANGUAGES = { en: "English", de: "Deutsch" };
export type Language = keyof typeof LANGUAGES;

function isLanguage(code: string | undefined): code is Language {
  return code !== undefined && Object.hasOwn(LANGUAGES, code);
}

/** The first of some wishes, such as `de-AT`, that we can meet. */
function firstSupported(wishes: readonly (string | undefined)[]): Language {
  return wishes.map((wish) => wish?.split("-")[0]?.toLowerCase()).find(isLanguage) ?? "en";
}

/** Fixed while the page is open, so that words can be constants. */
export const language = firstSupported([readStored("language"), ...(globalThis.navigator?.languages ?? [])]);

/** The seat and the game survive the reload. */
export function switchLanguage(to: Language) {
  writeStored("language", to);
  location.reload();
}

/** A page of the catalog in the reader's language. The type checker finds what a translation lacks. */
export function translated<Words>(pages: { en: Words } & Record<Language, NoInfer<Words>>): Words {
  return pages[language];
}
