import { execFileSync } from "node:child_process";
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expectAccessible } from "../support/axe";
import { expect, GERMAN, PHONE, test } from "../support/fixtures";
import type { Player } from "../support/player";
import { firstMoves, Review, simulated, upload } from "../support/review";
import { PROGRAM, type Server } from "../support/server";
import { annAndBob } from "../support/tables";

const ADMIN_TOKEN = "a-token-of-16-or-more";

test.use({ serve: { "admin-token": ADMIN_TOKEN } });

function askAsAdmin({ port }: Server, path: string, method = "GET") {
  const headers = { Authorization: `Bearer ${ADMIN_TOKEN}` };
  return fetch(`http://127.0.0.1:${port}/api/admin/${path}`, { method, headers });
}

async function playersOf(server: Server): Promise<{ id: number; name: string }[]> {
  return (await (await askAsAdmin(server, "players")).json()).players;
}

const pastGames = ({ page }: Player) => page.locator(".past-games > li");

test("a browser that visits a fresh install has its history back once the backup is restored", async ({
  person,
  server,
}) => {
  const { ann, bob } = await annAndBob(person);
  await bob.play({ type: "resign" });
  const backup = execFileSync(PROGRAM, ["backup", "--data", server.data, "-"]);
  for (const player of [ann, bob]) await player.closeClient();

  await test.step("on the fresh install one of them waits, and the other starts again", async () => {
    await server.kill();
    for (const file of readdirSync(server.data)) rmSync(join(server.data, file), { recursive: true });
    await server.start();
    for (const { page } of [ann, bob]) {
      await page.goto("./#/history");
      await expect(page.getByRole("alert")).toContainText("This server no longer knows you");
    }
    await expectAccessible(bob.page);
    await ann.button("Start as a new player").click();
    await expect(ann.page.getByText("Nothing here yet")).toBeVisible();
    await ann.host();
    await ann.page.goto("./#/history");
    await expect(ann.page.getByText("Nothing here yet")).toBeVisible();
  });

  await test.step("both pages find their game by themselves", async () => {
    await server.kill();
    execFileSync(PROGRAM, ["restore", "--data", server.data, "-"], { input: backup });
    await server.start();
    for (const player of [ann, bob]) await expect(pastGames(player)).toContainText([/Ann.*Bob|Bob.*Ann/]);
    await ann.page.goto("./");
    await expect(ann.page.getByLabel("Your name")).toHaveValue("Ann");
  });
});

test("a player who was erased while away is told, and can still follow an invitation", async ({ person, server }) => {
  const jan = await person("Jan", { ...PHONE, ...GERMAN });
  await jan.page.goto("./");
  await jan.page.getByLabel("Dein Name").fill("Jan");
  await jan.button("Klassisch mit Freunden spielen").tap();
  await expect(jan.page).toHaveURL(/#\/room\//);
  await jan.closeClient();
  const [stored] = await playersOf(server);
  await askAsAdmin(server, `players/${stored?.id}`, "DELETE");

  await jan.page.goto(await (await person("Ann")).host());
  await expect(jan.page.getByRole("alert")).toContainText("Dieser Server kennt dich nicht mehr");
  await jan.button("Neu anfangen").tap();
  await expect(jan.page.getByText("Ann lädt dich ein: Klassisch")).toBeVisible();
  await expect(jan.page.getByLabel("Dein Name")).toHaveValue("");
});

test("looking around makes no player, and two tabs that then play are one", async ({ person, server }) => {
  const ann = await person("Ann");
  await upload(ann, firstMoves(simulated("--players", "2"), 10));
  expect(await playersOf(server)).toHaveLength(1);

  const bob = await person("Bob");
  await bob.page.goto(ann.page.url());
  await new Review(bob).expectMove(10);
  const tab = await person("Bob", bob);
  await tab.page.goto("./#/history");
  await expect(tab.page.getByText("Nothing here yet")).toBeVisible();
  expect(await playersOf(server)).toHaveLength(1);

  const [link] = await Promise.all([bob.host(), tab.page.waitForEvent("websocket")]);
  await tab.page.goto(link);
  await expect(tab.seatOf("Bob")).toHaveCount(1);
  expect((await playersOf(server)).map(({ name }) => name)).toEqual(["Bob", "Guest"]);
});
