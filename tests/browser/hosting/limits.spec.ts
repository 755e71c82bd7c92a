import { expect, GERMAN, test } from "../support/fixtures";
import { hoard } from "../support/strategy";

test.use({ serve: { "max-name-length": 3, "max-chat-length": 8, "max-rooms": 1, "max-moves": 1 } });

test("fields stop at the host's limits, and a full server and a long game are explained", async ({ person }) => {
  const ann = await person("Ann");
  await ann.page.goto("./");
  await expect(ann.page.getByRole("heading", { name: "Pick a game" })).toBeVisible();
  await ann.page.getByLabel("Your name").fill("🇩🇪🎲Zoë");
  await expect(ann.page.getByLabel("Your name")).toHaveValue("🇩🇪🎲Z");
  await ann.startWith([], { seats: 2 });
  await ann.page.getByLabel("Message").pressSequentially("Good luck, all");
  await ann.page.keyboard.press("Enter");
  await expect(ann.page.locator(".chat-text")).toHaveText("Good luc");

  await ann.play(hoard(ann));
  await ann.atTable();
  await ann.page.locator("[data-place]").first().click();
  await ann.expectToast("moves", () => ann.button("Build road").click());

  const jan = await person("Jan", GERMAN);
  await jan.page.goto("./");
  await jan.page.getByLabel("Dein Name").fill("Jan");
  await jan.expectToast("Server ist voll", () => jan.button("Klassisch mit Freunden spielen").click());
});

test("the page runs no script but its own, and a test that met one would fail", async ({ person }) => {
  const ann = await person("Ann");
  await ann.page.goto("./");
  await ann.page.evaluate(() => {
    document.body.append(Object.assign(document.createElement("script"), { text: "document.title = 'ran'" }));
  });
  await expect.poll(() => ann.errors).toContain("Against script-src-elem: inline");
  await expect(ann.page).toHaveTitle("hexhold");
  ann.pageErrors.length = 0;
});
