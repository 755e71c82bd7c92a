/** The name under which a game's record or statistics are saved. */
export function fileNameOf(code: string, extension: "json" | "csv"): string {
  return `hexhold-${code}.${extension}`;
}

/** The map's name, less what a file system might refuse. */
export function fileNameOfMap(name = ""): string {
  return `${name.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? "hexhold-map"}.json`;
}
