import { expectAccessible } from "./support/axe";
import { expect, PHONE, test } from "./support/fixtures";
import { expectTidyAtEverySize } from "./support/layout";
import type { Player } from "./support/player";
import { hoard } from "./support/strategy";

const linesOf = ({ page }: Player) => page.getByRole("region", { name: "What was said" }).locator(".chat-line");

async function say({ page }: Player, text: string) {
  await page.getByLabel("Message").fill(text);
  await page.keyboard.press("Enter");
}

test("chat runs from the lobby into the game, and survives a restart", async ({ person, server }) => {
  const ann = await person("Ann");
  const bob = await person("Bob", PHONE);
  await bob.follow(await ann.host({ seats: 2 }));
  await say(ann, "Ready?");
  await expect(linesOf(bob)).toHaveText(["Ann Ready?"]);
  await bob.button("Thumbs up").tap();
  await expect(linesOf(ann)).toHaveCount(2);
  await ann.start();
  await expect(bob.button("Chat")).toBeVisible();

  await say(ann, "Good luck");
  await ann.button("Quick reactions").click();
  await ann.button("Ha ha").click();
  await expect(bob.button("Chat, 2 unread")).toBeVisible();

  await server.kill();
  await expect(ann.page.getByText("Reconnecting")).toBeVisible();
  await say(ann, "Still there?");
  await expect(ann.page.getByLabel("Message")).toHaveValue("Still there?");
  await server.start();

  await bob.page.reload();
  await bob.button("Chat, 2 unread").tap();
  await expect(linesOf(bob)).toHaveText(["Ann Ready?", "Bob Thumbs up", "Ann Good luck", "Ann Ha ha"]);
  await expectAccessible(bob.page);
  await bob.button("Close").click();
  await expect(bob.button("Chat")).toBeVisible();
});

test("a spectator sees no hand, can make no move, and can be shut out", async ({ person }) => {
  const ann = await person("Ann");
  const bob = await person("Bob");
  const sam = await person("Sam");
  await sam.follow(await ann.startWith([bob]));
  await ann.play(hoard(ann));
  await expect(sam.page.getByRole("log")).toContainText("Ann");
  expect(sam.view.hands).toEqual([null, null]);
  await expect(sam.page.getByText("You are watching this game.")).toBeVisible();
  await expect(sam.page.locator("[data-move], [data-place]")).toHaveCount(0);
  await sam.button("Menu").click();
  await expect(sam.button("Players and invitation")).toBeVisible();
  await expect(sam.button(/Pause|abandon|Resign/)).toHaveCount(0);
  await sam.button("Close").click();

  await say(sam, "Nice spot");
  await expect(linesOf(ann)).toHaveText(["Sam (watching) Nice spot"]);
  await ann.pickFromMenu("Players and invitation");
  await expect(ann.page.getByText("Watching Sam")).toBeVisible();
  await expectAccessible(ann.page);
  await ann.choose({ spectators: false });

  await expect(sam.page.getByRole("alert")).toContainText("spectators");
  await sam.page.reload();
  await expect(sam.page.getByRole("alert")).toContainText("spectators");
});

test("markup, Arabic and emoji show as typed, and break no layout", async ({ person }) => {
  const [markup, arabic, emoji] = [
    "<img src=x onerror=alert(1)>",
    "عبد الرحمن بن محمد الهاشمي",
    "👩‍👩‍👧‍👦🐑🧱🌾🪵⛰️🎲🏆🇩🇪",
  ];
  const names = [markup, arabic, emoji];
  const lines = [
    `${markup}<script>alert(2)</script>`,
    "من يعطيني خروفاً مقابل 2 قمح؟",
    "🐑".repeat(60),
    "W".repeat(300),
  ];
  const host = await person(markup);
  const friends = [await person(arabic, PHONE), await person(emoji, PHONE)];
  const link = await host.host({ seats: 3 });
  for (const friend of friends) await friend.follow(link);
  for (const [index, line] of lines.entries()) {
    await say(host, line);
    await expect(linesOf(host)).toHaveCount(index + 1);
  }

  for (const { page } of [host, ...friends]) {
    await expect(page.locator(".seat-name")).toHaveText(names);
    await expect(page.locator(".chat-text")).toHaveText(lines);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize()?.width);
  }

  await host.start();
  await expect(host.page.locator(".player-name bdi")).toHaveText(names);
  await expect(host.page.locator(".chat-text")).toHaveText(lines);
  await host.pickFromMenu("Pause the game");
  await expect(host.page.getByText(`${markup} paused the game.`)).toBeVisible();
  await expect(host.page.locator("img")).toHaveCount(0);
  await expectTidyAtEverySize(host.page);
});
