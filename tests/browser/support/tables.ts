/** Tables that tests start from. */
import type { BrowserContextOptions } from "@playwright/test";
import { PHONE } from "./fixtures";
import type { Player } from "./player";
import { nextDue } from "./strategy";

/** Returns the invitation link, once the player is due. */
export async function againstOneBot(player: Player) {
  const link = await player.startWith([], { seats: 2 });
  await nextDue([player]);
  await player.atTable();
  return link;
}

/** Ann at a desktop and Bob on a phone, in a game that has just begun. */
export async function annAndBob(person: (name: string, device?: BrowserContextOptions) => Promise<Player>) {
  const [ann, bob] = [await person("Ann"), await person("Bob", PHONE)];
  await ann.startWith([bob]);
  return { ann, bob };
}
