import { cutToLength } from "../browser/text";

/** "Atoll 2", or the next number that is free, within the length that a name may have. */
export function nameOfCopy(name: string, taken: readonly string[], length: number): string {
  const stem = name.replace(/ \d{1,2}$/, "");
  for (let number = 2; ; number++) {
    const suffix = ` ${number}`;
    const copy = cutToLength(stem, length - suffix.length).trimEnd() + suffix;
    if (!taken.includes(copy)) return copy;
  }
}

/** What to call an uploaded map that has no name. */
export function nameFromFile(file: string, length: number): string {
  return cutToLength(file.replace(/(\.(json|game|txt|gz))+$/i, "").trim(), length);
}
