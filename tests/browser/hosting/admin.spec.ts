import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { expectAccessible } from "../support/axe";
import { expect, GERMAN, PHONE, test } from "../support/fixtures";
import type { Player } from "../support/player";

const TOKEN = "sixteen-characters-or-more";

test.use({ serve: { "admin-token": TOKEN, "base-path": "/catan" } });

const codeIn = (link: string) => link.split("/").at(-1) ?? "";
const listOf = ({ page }: Player, name: string) => page.getByRole("region", { name, exact: true });
const rowsOf = (admin: Player, list: string) => listOf(admin, list).getByRole("listitem");
const figureOf = ({ page }: Player, name: string) => page.locator(`dt:text-is("${name}") + dd`);

async function signIn({ page }: Player, token = TOKEN) {
  await page.goto("admin");
  await page.getByLabel(/^Admin.token$/i).fill(token);
  await page.keyboard.press("Enter");
}

/** Taps a row's button, reads what will happen, and agrees. */
async function confirm(admin: Player, deed: string | RegExp, warning: string) {
  await admin.button(deed).click();
  const dialog = admin.page.getByRole("dialog");
  await expect(dialog).toContainText(warning);
  await dialog.locator("[data-tone=red]").click();
  await expect(dialog).toBeHidden();
}

test("only the token lets in, and only this tab remembers it", async ({ person, server }) => {
  const admin = await person("Admin");
  admin.expectRefusals();
  await signIn(admin, "a guess, and in Ελληνικά");
  await expect(admin.page.getByRole("alert")).toHaveText("That is not the admin token.");
  await expectAccessible(admin.page);

  await signIn(admin);
  await expect(figureOf(admin, "Database")).toHaveText(/^[1-9][\d.]* kB$/);
  await admin.page.reload();
  await expect(figureOf(admin, "Players")).toHaveText("0");
  const tab = await person("Another tab", admin);
  await tab.page.goto("admin");
  await expect(tab.button("Sign in")).toBeVisible();

  await admin.button("Sign out").click();
  await admin.page.reload();
  await signIn(admin);
  // The page must finish loading first, or the restart would fail its requests.
  await expect(figureOf(admin, "Players")).toHaveText("0");
  await expect(admin.page.getByText("There are none.")).toHaveCount(3);
  await server.restartWith({ "admin-token": `${TOKEN}-anew` });
  await admin.button("Refresh").click();
  await expect(admin.page.getByRole("alert")).toHaveText("That is not the admin token.");
  await expect(admin.button("Sign in")).toBeVisible();
});

test("the admin backs up, closes and deletes rooms, and erases a player", async ({ person }, testInfo) => {
  const ann = await person("Ann");
  const bob = await person("<b>Bob</b>");
  const admin = await person("Admin", PHONE);
  const game = codeIn(await ann.startWith([], { seats: 2 }));
  const lobby = codeIn(await bob.host());
  await signIn(admin);
  await expect(rowsOf(admin, "Rooms")).toHaveText([
    /Lobby.*Classic · <b>Bob<\/b>/,
    /Running.*Classic · Ann.*1 connected/,
  ]);
  await expect(figureOf(admin, "Running games")).toHaveText("1");
  await expectAccessible(admin.page);
  expect(await admin.page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);

  await test.step("a backup", async () => {
    const file = testInfo.outputPath("backup.db");
    writeFileSync(file, await admin.download("Download a backup"));
    const codes = execFileSync("sqlite3", [file, "SELECT code FROM rooms ORDER BY id"], { encoding: "utf8" });
    expect(codes).toBe(`${game}\n${lobby}\n`);
  });

  await test.step("a question that is cancelled does nothing", async () => {
    await admin.button(`Delete room ${game}`).tap();
    await expectAccessible(admin.page);
    await admin.button("Cancel").click();
    await admin.page.reload();
    await expect(rowsOf(admin, "Rooms")).toHaveCount(2);
  });

  await test.step("closing", async () => {
    await confirm(admin, `Close room ${lobby}`, "sent away");
    await expect(bob.page.getByRole("alert")).toContainText("has closed this room");
    await confirm(admin, `Close room ${game}`, "abandoned");
    await expect(ann.page.getByRole("alert")).toContainText("has closed this room");
    await ann.page.reload();
    await expect(ann.page.getByRole("dialog", { name: /abandoned/ })).toBeVisible();
    // The end screen fetches its talking points, which it could not do once the game is deleted.
    await expect(ann.page.getByText("This game was too short for any.")).toBeVisible();
    await expect(rowsOf(admin, "Rooms")).toHaveText([/Finished/]);
  });

  await test.step("deleting", async () => {
    await confirm(admin, `Delete room ${game}`, "history");
    await expect(ann.page.getByRole("alert")).toContainText("has closed this room");
    await expect(listOf(admin, "Rooms")).toContainText("There are none.");
    await expect(figureOf(admin, "Finished games")).toHaveText("0");
  });

  await test.step("erasing", async () => {
    await confirm(admin, /^Erase .Ann.$/, "signed out");
    await expect(ann.page.getByRole("alert")).toContainText("has erased your player");
    await expect(rowsOf(admin, "Players")).toHaveText([/^<b>Bob<\/b>/]);
    await ann.button("Start as a new player").click();
    await expect(ann.page.getByRole("heading", { name: "Pick a game" })).toBeVisible();
    await expect(ann.page.getByLabel("Your name")).toHaveValue("");
  });
});

test("lists are paged and searched, in German too", async ({ person }) => {
  const PLAYERS = 70;
  const crowd = await person("Crowd");
  await crowd.closeClient();
  await crowd.page.evaluate(async (count) => {
    for (let number = 1; number <= count; number++) {
      const socket = new WebSocket(new URL("ws", location.href));
      socket.onopen = () => socket.send(JSON.stringify({ type: "hello", protocol: 1, name: `Nr. ${number}.` }));
      await new Promise((welcomed) => socket.addEventListener("message", welcomed));
      socket.close();
    }
  }, PLAYERS);

  const admin = await person("Admin", GERMAN);
  const names = rowsOf(admin, "Spieler").getByRole("heading");
  await signIn(admin);
  await expect(names.first()).toHaveText(`Nr. ${PLAYERS}.`);
  const pageSize = await names.count();
  await admin.button("Ältere").click();
  await expect(names.first()).toHaveText(`Nr. ${PLAYERS - pageSize}.`);
  await admin.button("Neuere").click();
  await expect(names.first()).toHaveText(`Nr. ${PLAYERS}.`);

  await admin.button("Ältere").click();
  await listOf(admin, "Spieler").getByRole("searchbox").fill("nr. 69");
  await expect(names).toHaveText(["Nr. 69."]);
  await listOf(admin, "Spieler").getByRole("searchbox").fill("%");
  await expect(listOf(admin, "Spieler")).toContainText("Dazu passt nichts.");
});
