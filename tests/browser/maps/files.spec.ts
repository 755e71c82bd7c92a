import { expectAccessible } from "../support/axe";
import { expect, PHONE, test } from "../support/fixtures";
import { addMaps, deleteMap, expectNoSideways, landMap, offerMap, openMap, seaMap, shelved } from "./shelf";

const PIONEERS = `title Two Rows
num-players 3
victory-points 8
num-bridges 3
chits 5,2,6,3,8,10,9,12,11,4
map
-,s,s,s,s,s
s,t0,p1,f2,h3,s
s,m4,t5,d6,p7,f8,s
s,h9,m10,t11,f12,s
-,s,s,s,s,s
.
`.replaceAll("\n", "\r\n");

test("a Pioneers file comes in with what it lost, goes out as JSON, and comes in again", async ({ person }) => {
  const ann = await person("Ann", PHONE);
  const { page } = ann;
  await page.goto("./");
  await page.getByRole("link", { name: "Your maps" }).tap();
  await expect(page.getByRole("heading", { name: "No island of your own yet" })).toBeVisible();
  await expectAccessible(page);

  const dialog = await offerMap(ann, PIONEERS, "rows.game");
  await expect(dialog).toHaveAccessibleName("“Two Rows” is among your maps");
  await expect(dialog.getByRole("listitem").filter({ hasText: /bridges/i })).toBeVisible();
  await dialog.getByRole("link", { name: "Show the map" }).tap();
  await expect(page.getByRole("radio", { name: "Seafarers 2–3 players" })).toBeChecked();
  const { name, ...file } = JSON.parse(`${await ann.download("Download")}`);
  expect([name, file.format, file.points]).toEqual(["Two Rows", "hexhold-map", 8]);

  await page.getByRole("link", { name: "Your maps" }).tap();
  await expect(await offerMap(ann, file, "Nameless isle.json")).toHaveAccessibleName(/^“Nameless isle” is among/);
  await page.keyboard.press("Escape");
  await expect(shelved(ann).getByRole("heading")).toHaveText(["Nameless isle", "Two Rows"]);
  await expectAccessible(page);
});

test("a broken file is refused with its place, and one that can't be played opens in the editor", async ({
  person,
}) => {
  const ann = await person("Ann");
  ann.expectRefusals();
  await ann.page.goto("./#/maps");
  const dialog = await offerMap(ann, PIONEERS.replace("m4", "x4"), "rows.game");
  await expect(dialog).toHaveAccessibleName("rows.game was not added");
  await expect(dialog.getByRole("alert")).toContainText(/line 9.*x4/);
  await expect(ann.button("Mend it in the editor")).toHaveCount(0);
  await ann.page.keyboard.press("Escape");

  await offerMap(ann, " ".repeat(3_000_000));
  await expect(dialog.getByRole("alert")).toContainText(/at most|larger/);
  await ann.page.keyboard.press("Escape");

  await offerMap(ann, landMap("Adrift", { pirate: "0,0" }));
  await expect(dialog.getByRole("alert")).toContainText("pirate");
  await expect(shelved(ann)).toHaveCount(0);
  await ann.button("Mend it in the editor").click();
  await expect(ann.page).toHaveURL(/#\/maps\/new$/);
  await expect(ann.page.getByText(/pirate.*sea/i).first()).toBeVisible();
});

test.describe("on a server with a quota, a password and a base path", () => {
  test.use({ serve: { "max-maps": 2, password: "sheep for all", "base-path": "/catan" } });
  const NAME = `<b>${"島".repeat(12)}${"W".repeat(13)}</b>`;

  test("a stranger copies a map by its link, and the copy outlasts it", async ({ person }) => {
    const ann = await person("Ann");
    const bob = await person("Bob", { ...PHONE, viewport: { width: 360, height: 600 } });
    await ann.page.goto("./");
    await ann.page.getByLabel("Password").fill("sheep for all");
    await ann.page.keyboard.press("Enter");
    await expect(ann.page.getByRole("heading", { name: "Pick a game" })).toBeVisible();
    await ann.openLobby();
    await addMaps(ann, seaMap(NAME));

    await test.step("a duplicate fills the quota", async () => {
      await ann.button(/^More for /).click();
      await ann.button("Duplicate").click();
      await expect(shelved(ann).getByRole("heading")).toHaveText([/^<b>島+W+\S* 2$/, NAME]);
      await expect(ann.page.getByRole("heading", { level: 1 })).toContainText("2 of 2 maps");
      await ann.expectToast(/Delete one first/, () => ann.button("Draw a map").click({ force: true }));
    });

    await openMap(ann, NAME);
    const link = await ann.page.getByLabel("Link to the map").inputValue();
    await bob.page.goto(link);
    await expect(bob.page.getByRole("heading", { level: 1 })).toHaveText(`${NAME} by Ann · 2–4 players`);
    await expect(bob.button("Delete")).toHaveCount(0);
    await expectNoSideways(bob);
    await expectAccessible(bob.page);
    await bob.expectToast(/^Type your name first/, () => bob.button("With friends").tap());
    await bob.button("Copy to my maps").tap();
    await expect(bob.button("Delete")).toBeVisible();
    const copy = bob.page.url();

    await deleteMap(ann);
    await expect(shelved(ann)).toHaveCount(1);
    bob.expectRefusals();
    await bob.page.goto(link);
    await expect(bob.page.getByRole("heading", { name: "This map is gone" })).toBeVisible();

    await bob.page.goto(copy);
    await bob.button("With bots").tap();
    await bob.atTable();
    expect([bob.wire.room?.variant, bob.wire.room?.own_map?.name]).toEqual(["seafarers", NAME]);
  });
});
