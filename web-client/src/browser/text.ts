/** Cuts a text to so many characters, as a reader counts them. A field's `maxLength` would count UTF-16 units. */
export function cutToLength(text: string, length = Number.POSITIVE_INFINITY): string {
  if (text.length <= length) return text;
  const firstTooMany = [...new Intl.Segmenter().segment(text)][length];
  return text.slice(0, firstTooMany?.index);
}
