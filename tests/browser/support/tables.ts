/** Tables that tests start from. */
import type { Player } from "./player";
import { nextDue } from "./strategy";

/** Returns the invitation link, once the player is due. */
export async function againstOneBot(player: Player) {
  const link = await player.startWith([], { seats: 2 });
  await nextDue([player]);
  await player.atTable();
  return link;
}
