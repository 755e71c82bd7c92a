/** Translations by their English text. As in the server's source, `{}` stands for a part that is filled in. */
export type Phrasebook = Readonly<Record<string, string>>;

function patternOf(template: string): RegExp {
  const literals = template.split("{}").map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return new RegExp(`^${literals.join("(.+?)")}$`, "s");
}

/** Looks a text up, and leaves it in English where the phrasebook has nothing. */
export function translator(phrasebook: Phrasebook): (english: string) => string {
  const phrases = new Map(Object.entries(phrasebook));
  // The longest first, so that "{} must be from {} to {}." is tried before "{} must be {}."
  const templates = [...phrases]
    .filter(([english]) => english.includes("{}"))
    .sort(([a], [b]) => b.length - a.length)
    .map(([english, translation]) => ({ pattern: patternOf(english), translation }));

  return function translate(english) {
    const known = phrases.get(english);
    if (known !== undefined) return known;
    for (const { pattern, translation } of templates) {
      const parts = pattern.exec(english)?.slice(1);
      if (parts) return translation.replaceAll("{}", () => translate(parts.shift() ?? ""));
    }
    return english;
  };
}
