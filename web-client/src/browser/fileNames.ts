/** The name under which a game's record or statistics are saved. */
export function fileNameOf(code: string, extension: "json" | "csv"): string {
  return `hexhold-${code}.${extension}`;
}
