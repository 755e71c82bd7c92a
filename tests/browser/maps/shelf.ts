/** Maps of the tests' own, and the pages that keep them. */
import { expect, type Locator } from "@playwright/test";
import type { MapFile } from "../../../web-client/src/protocol/generated";
import type { Player } from "../support/player";

const ringOf = (q: number, r: number) => Math.max(...[q, r, q + r].map(Math.abs));

function hexagon(radius: number) {
  const span = Array.from({ length: 2 * radius + 1 }, (_, index) => index - radius);
  return span
    .flatMap((r) => span.map((q) => ({ at: `${q},${r}`, ring: ringOf(q, r) })))
    .filter(({ ring }) => ring <= radius);
}

/** The standard island's outline, which the server fills. */
export function landMap(name: string, more: Partial<MapFile> = {}): Partial<MapFile> {
  return {
    format: "hexhold-map",
    version: 1,
    name,
    min_seats: 1,
    max_seats: 4,
    hexes: hexagon(2).map(({ at }) => ({ at, pool: 0 })),
    pools: [{ terrains: [], numbers: [], automatic: true }],
    harbor_pool: ["any", "any", "any", "any", "brick", "lumber", "wool", "grain", "ore"],
    ...more,
  };
}

/** The same island in a ring of sea. */
export function seaMap(name: string): Partial<MapFile> {
  const hexes = hexagon(3).map(({ at, ring }) => (ring < 3 ? { at, pool: 0 } : { at, terrain: "sea" }));
  return landMap(name, { hexes, min_seats: 2, points: 9 });
}

/** Picks a file on the page of the player's maps, and returns the dialog that says what became of it. */
export async function offerMap({ page }: Player, content: string | object, name = "map.json"): Promise<Locator> {
  const buffer = Buffer.from(typeof content === "string" ? content : JSON.stringify(content));
  const chooser = page.waitForEvent("filechooser");
  await page.locator(".new-maps").getByRole("button").last().click();
  await (await chooser).setFiles({ name, mimeType: "application/octet-stream", buffer });
  return page.getByRole("dialog");
}

/** Uploads maps, and stays on their list. */
export async function addMaps(player: Player, ...maps: readonly Partial<MapFile>[]) {
  await player.page.goto("./#/maps");
  for (const map of maps) {
    const dialog = await offerMap(player, map);
    await expect(dialog.locator(".map-picture")).toBeVisible();
    await player.page.keyboard.press("Escape");
  }
}

export const shelved = ({ page }: Player) => page.locator(".shelved-map");

/** Goes from the list of maps to one map's page. */
export async function openMap(player: Player, name: string) {
  await shelved(player).getByRole("heading", { name, exact: true }).click();
  await expect(player.page.getByRole("img", { name: "The map, dealt once" })).toBeVisible();
}

/** Deletes the map whose page or menu is open. */
export async function deleteMap(player: Player) {
  await player.button("Delete").click();
  const question = player.page.getByRole("dialog", { name: /^Delete “/ });
  await expect(question).toContainText("Games and lobbies that have it keep it");
  await player.expectToast("The map is deleted.", () => player.button("Delete", question).click());
}

export async function expectNoSideways({ page }: Player) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
}
