/** Tells the headlines and the player's own losses, in the strip under the board. */
export function News() {
  return null;
}
