import { type BrowserContextOptions, test as base, expect } from "@playwright/test";
import { Nginx } from "./nginx";
import { Player } from "./player";
import { Server, type Settings } from "./server";

export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
/** These are spread over a device, as in `{ ...PHONE, ...GERMAN }`. */
export const GERMAN = { locale: "de-DE" };
export const DARK = { colorScheme: "dark" } as const;

interface Fixtures {
  /** Flags for the server, as in `test.use({ serve: { "bot-delay": 50 } })`. */
  serve: Settings;
  server: Server;
  /** A proxy in front of `server`. The test must start it. */
  nginx: Nginx;
  /**
   * Opens a browser of its own, or another tab in that of a player.
   * The test fails if its page throws or goes against the Content-Security-Policy, or a frame breaks the schema.
   */
  person(name: string, device?: BrowserContextOptions | Player): Promise<Player>;
}

/** Runs in the page. The browser's own log leaves out a violation whose error the page catches. */
function reportPolicyViolations() {
  document.addEventListener("securitypolicyviolation", ({ effectiveDirective, blockedURI }) =>
    console.error(`Against ${effectiveDirective}: ${blockedURI}`),
  );
}

export const test = base.extend<Fixtures>({
  serve: [{}, { option: true }],

  server: async ({ serve }, use) => {
    const server = new Server(serve);
    await server.start();
    await use(server);
    await server.dispose();
  },

  nginx: async ({ server }, use) => {
    const nginx = new Nginx(server);
    await use(nginx);
    await nginx.dispose();
  },

  person: async ({ browser, server }, use) => {
    const players: Player[] = [];
    await use(async (name, device = DESKTOP) => {
      const usual = { baseURL: server.url, reducedMotion: "reduce", locale: "en-GB" } as const;
      const context =
        device instanceof Player ? device.page.context() : await browser.newContext({ ...usual, ...device });
      const player = new Player(name, await context.newPage());
      await player.page.addInitScript(reportPolicyViolations);
      players.push(player);
      return player;
    });
    for (const { page } of players) await page.context().close();
    expect(players.flatMap((player) => player.errors)).toEqual([]);
  },
});

export { expect };
