import type { Page, Response } from "@playwright/test";
import { expectAccessible } from "./support/axe";
import { fastForward } from "./support/fastForward";
import { DARK, DESKTOP, expect, PHONE, test } from "./support/fixtures";
import type { Player } from "./support/player";
import { hoard, playUntil } from "./support/strategy";
import { againstOneBot } from "./support/tables";

type Spied = { notes: number; wakeLocks: number; notifications: number };

/** Counts the notes played, the wake locks requested and the notifications shown. The page never has the focus. */
async function spyOn(page: Page) {
  await page.addInitScript(() => {
    const counts = Object.assign(window, { notes: 0, wakeLocks: 0, notifications: 0 });
    const { start } = AudioScheduledSourceNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      counts.notes++;
      start.call(this, when);
    };
    const { request } = WakeLock.prototype;
    WakeLock.prototype.request = function (type) {
      counts.wakeLocks++;
      return request.call(this, type);
    };
    const { showNotification } = ServiceWorkerRegistration.prototype;
    ServiceWorkerRegistration.prototype.showNotification = async function (title, options) {
      await showNotification.call(this, title, options);
      counts.notifications++;
    };
    document.hasFocus = () => false;
  });
  return (what: keyof Spied) => page.evaluate((name) => (window as unknown as Spied)[name], what);
}

async function openFromMenu(player: Player, name: string) {
  await player.pickFromMenu(name);
  return player.page.getByRole("dialog", { name });
}

test("my turn shows in the tab, sounds unless muted, and notifies once asked to @Notifies", async ({
  person,
  server,
}) => {
  // Only a secure address has notifications and wake locks.
  const secure = { ...DESKTOP, baseURL: server.url.replace("lan.test", "127.0.0.1") };
  const [ann, bob] = [await person("Ann", { ...secure, permissions: ["notifications"] }), await person("Bob")];
  const counted = await spyOn(ann.page);
  const link = await bob.host({ seats: 2 });
  await ann.follow(link.replace("lan.test", "127.0.0.1"));
  await bob.start();
  await ann.atTable();
  const icon = ann.page.locator("link[rel=icon]");
  const notifications = () =>
    ann.page.evaluate(async () => {
      const shown = await (await navigator.serviceWorker.getRegistration())?.getNotifications();
      return shown?.map(({ title }) => title) ?? [];
    });
  await expect(ann.page).toHaveTitle("hexhold");
  await expect.poll(() => counted("wakeLocks")).toBe(1);

  await ann.button("Notifications", await openFromMenu(ann, "Settings")).click();
  const settings = ann.page.getByRole("dialog", { name: "Notifications" });
  await expect(settings).toContainText("This server is set to send nothing");
  await ann.page.getByLabel("Notify me of my turn").click();
  await expect(settings).toContainText("Only while the game is open");
  await ann.page.keyboard.press("Escape");
  await expect(settings).toBeHidden();
  await ann.page.keyboard.press("Escape");
  await playUntil([ann, bob], hoard, (due) => due === ann);
  await expect(ann.page).toHaveTitle("Your move · hexhold");
  await expect(icon).toHaveAttribute("href", /your-move/);
  // Chromium forgets a notification if the list is asked for while it is on its way.
  await expect.poll(() => counted("notifications")).toBe(1);
  expect(await notifications()).toEqual(["Your move · hexhold"]);
  await expect.poll(() => counted("notes")).toBeGreaterThan(0);

  await ann.button("Mute").click();
  const notes = await counted("notes");
  await playUntil([ann, bob], hoard, (due) => due === bob);
  await expect(ann.page).toHaveTitle("hexhold");
  await expect(icon).toHaveAttribute("href", /favicon/);
  await expect.poll(notifications).toEqual([]);
  expect(await counted("notes")).toBe(notes);
});

test("on a phone at a plain address: hints, the theme and the switches are remembered", async ({ person }) => {
  const ann = await person("Ann", { ...PHONE, ...DARK });
  await againstOneBot(ann);
  const hint = ann.page.getByRole("note", { name: "Hint" });
  const paper = () => ann.page.locator(".hand").evaluate((hand) => getComputedStyle(hand).backgroundColor);
  await expect(hint).toContainText("More dots under a number");
  await ann.button("Got it").tap();
  await expect(hint).toBeHidden();
  await ann.play(hoard(ann));
  await expect(hint).toContainText("Point your road");
  await ann.button("Hints off").tap();

  const dark = await paper();
  await openFromMenu(ann, "Settings");
  await ann.page.getByLabel("Theme").selectOption("Light");
  await ann.page.reload();
  await playUntil([ann], hoard, () => ann.may("build_settlement"));
  await ann.atTable();
  expect(await paper()).not.toBe(dark);
  await expect(hint).toBeHidden();

  await openFromMenu(ann, "Settings");
  await ann.page.getByLabel("Hints for beginners").check();
  await expect(ann.page.locator(".first-hint")).toContainText("This settlement pays at once");
});

test("the dice are counted, the last screen explains the points, and axe finds no fault", async ({ person }) => {
  const [ann, bob] = [await person("Ann"), await person("Bob")];
  await ann.startWith([bob], { options: { dice: "deck" } });
  await expectAccessible(ann.page);
  const rolls = () => ann.wire.events.flatMap((event) => (event.type === "rolled" ? [event.dice] : []));
  await fastForward([ann, bob], hoard, () => rolls().length >= 12 && ann.may("roll"));
  const sixes = rolls().filter(({ first, second }) => first + second === 6).length;

  const chart = await openFromMenu(ann, "Dice so far");
  await expect(chart).toContainText("12 rolls");
  await expect(chart.getByRole("img", { name: new RegExp(`^6: rolled ${sixes} times?, expected 1.7$`) })).toBeVisible();
  await expectAccessible(ann.page);
  await ann.page.keyboard.press("Escape");
  await ann.button("Menu").click();
  await expectAccessible(ann.page);
  await ann.page.keyboard.press("Escape");
  for (const page of ["Rules", "Settings", "Keyboard", "Game log"]) {
    await openFromMenu(ann, page);
    await expectAccessible(ann.page);
    await ann.page.keyboard.press("Escape");
  }

  await bob.play({ type: "resign" });
  const ending = ann.page.getByRole("dialog", { name: "You win!" });
  await expect(ending.getByRole("listitem").first()).toContainText("Settlements 2");
  await expect(ending.getByRole("region", { name: "How the points add up" })).toContainText(
    "Settlements: 1 point each",
  );
  await expect(ending.getByRole("link", { name: "Review the game" })).toHaveAttribute("href", /^#\/game\/\w+$/);
  await expectAccessible(ann.page);
});

test("the first load is under 300 KB, has nothing of the admin's, and a variant is fetched only to be played", async ({
  person,
}) => {
  const ann = await person("Ann");
  const responses: Response[] = [];
  const bodies: Promise<string>[] = [];
  ann.page.on("response", (response) => {
    responses.push(response);
    // A script that is checked again and found unchanged has no body the second time.
    if (response.url().endsWith(".js") && response.status() !== 304) bodies.push(response.text());
  });
  const EVENTS = ["zombie_rose", "robber_departed", "horseman_rode", "infiltrator_moved", "missile_struck"];
  const variantsFetched = async () => {
    const code = (await Promise.all(bodies)).join();
    return EVENTS.filter((event) => code.includes(event));
  };

  await ann.page.goto("./", { waitUntil: "networkidle" });
  await againstOneBot(ann);
  const firstTimes = responses.filter(
    (one, index) => responses.findIndex((other) => other.url() === one.url()) === index,
  );
  const sizes = await Promise.all(firstTimes.map((response) => response.request().sizes()));
  const bytes = sizes.reduce((sum, { responseBodySize }) => sum + responseBodySize, 0);
  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes).toBeLessThan(300_000);
  expect(await variantsFetched()).toEqual([]);
  expect((await Promise.all(bodies)).join()).not.toContain("api/admin");

  await ann.host({ game: "Zombies" });
  await ann.addBots(3);
  await ann.start();
  expect(await variantsFetched()).toEqual(["zombie_rose"]);
});
