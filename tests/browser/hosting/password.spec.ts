import { expectAccessible } from "../support/axe";
import { expect, GERMAN, PHONE, test } from "../support/fixtures";
import type { Player } from "../support/player";
import { Review } from "../support/review";
import { crash } from "../support/stage";
import { hoard } from "../support/strategy";

const PASSWORD = "Schafe für alle";

test.use({ serve: { password: PASSWORD } });

async function typePassword({ page }: Player, password: string) {
  await page.getByLabel(/^Passwor[dt]$/).fill(password);
  await page.keyboard.press("Enter");
}

async function comeIn(player: Player) {
  await player.page.goto("./");
  await typePassword(player, PASSWORD);
  await expect(player.page.getByRole("heading", { name: "Pick a game" })).toBeVisible();
}

test("the password is typed once, and every link lets its holder in without it", async ({ person, server }) => {
  const ann = await person("Ann");
  const bob = await person("Bob", PHONE);

  await test.step("the gate", async () => {
    await ann.page.goto("./");
    await expect(ann.page.getByLabel("Password")).toBeFocused();
    await typePassword(ann, "a guess");
    await expect(ann.page.getByRole("alert")).toContainText("password");
    await expectAccessible(ann.page);
    await comeIn(ann);
    expect(await ann.page.evaluate(() => Object.values(localStorage))).not.toContain(PASSWORD);
  });

  await test.step("an invitation, whose pass leaves the address bar and outlasts a restart", async () => {
    const link = await ann.startWith([bob]);
    expect(link).toMatch(/#\/room\/\w+\?pass=[\w-]{16,}$/);
    await expect(bob.page).toHaveURL(/#\/room\/\w+$/);
    await crash(server, [ann, bob]);
    await ann.play(hoard(ann));
    await expect(bob.page.locator(".board .piece")).toHaveCount(1);
  });

  await test.step("a private link", async () => {
    await ann.pickFromMenu("Play on another device");
    await expect(ann.page.getByText("without its password")).toBeVisible();
    const phone = await person("Ann's phone", PHONE);
    await phone.page.goto(await ann.page.getByLabel("Private link").inputValue());
    await phone.button("Continue here").tap();
    await phone.atTable();
    expect(phone.wire.seat).toBe(ann.wire.seat);
    await ann.page.reload();
  });

  await test.step("downloads, and a link to a review that is pasted into a tab at the gate", async () => {
    await bob.play({ type: "resign" });
    expect(JSON.parse(`${await ann.download("Download the record")}`).players).toHaveLength(2);
    await ann.page.getByRole("link", { name: "Review the game" }).click();
    const review = new Review(ann);
    await review.goTo(1);
    const link = await (await review.openMenu()).getByLabel("Link to this move").inputValue();

    const stranger = await person("Stranger");
    await stranger.page.goto(ann.page.url());
    await expect(stranger.page.getByLabel("Password")).toBeVisible();
    await stranger.page.goto(link);
    const theirs = new Review(stranger);
    await theirs.expectMove(1);
    await theirs.openMenu();
    expect(`${await stranger.download("Statistics as CSV")}`).toContain("Ann");
  });
});

test("a new password stops old links, and players type it and are back at their table", async ({ person, server }) => {
  const ann = await person("Ann");
  await comeIn(ann);
  const oldLink = await ann.startWith([], { seats: 2 });
  await server.restartWith({ password: "wool" });
  await expect(ann.page.getByRole("alert")).toContainText("The password has changed");
  await typePassword(ann, "wool");
  await ann.play(hoard(ann));

  const jan = await person("Jan", { ...PHONE, ...GERMAN });
  await jan.page.goto(oldLink);
  await expect(jan.page.getByRole("alert")).toContainText("Das Passwort wurde geändert");
  await typePassword(jan, "wool");
  await expect(jan.page.getByText("Ann lädt dich ein")).toBeVisible();

  await ann.closeClient();
  await ann.page.goto(oldLink);
  await expect(ann.page.locator(".board .piece")).toHaveCount(1);
});

test.describe("with little time to say hello", () => {
  test.use({ serve: { password: PASSWORD, "request-timeout": 2 } });

  test("the gate stays as it is when the server closes its socket", async ({ person }) => {
    const ann = await person("Ann");
    await ann.page.goto("./");
    await typePassword(ann, "a guess");
    await expect(ann.page.getByRole("alert")).toContainText("not this server's password");
    await ann.page.waitForEvent("websocket");
    expect(await ann.page.getByText("Reconnecting").count()).toBe(0);
    await expect(ann.page.getByRole("alert")).toContainText("not this server's password");
    await typePassword(ann, PASSWORD);
    await expect(ann.page.getByRole("heading", { name: "Pick a game" })).toBeVisible();
  });
});
