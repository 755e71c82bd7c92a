import { type BrowserContextOptions, test as base, expect } from "@playwright/test";
import { Player } from "./player";
import { Server } from "./server";

export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

interface Fixtures {
  server: Server;
  /** Opens a browser of its own. The test fails if its page throws, or a frame breaks the schema. */
  person(name: string, device?: BrowserContextOptions): Promise<Player>;
}

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const server = new Server();
    await server.start();
    await use(server);
    await server.dispose();
  },

  person: async ({ browser, server }, use) => {
    const players: Player[] = [];
    await use(async (name, device = DESKTOP) => {
      const context = await browser.newContext({ baseURL: server.url, reducedMotion: "reduce", ...device });
      const player = new Player(name, await context.newPage());
      players.push(player);
      return player;
    });
    for (const { page } of players) await page.context().close();
    expect(players.flatMap((player) => player.faults)).toEqual([]);
  },
});

export { expect };
