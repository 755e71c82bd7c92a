import { expectAccessible } from "../support/axe";
import { expect, PHONE, test } from "../support/fixtures";
import { addMaps, expectNoSideways, landMap, shelved } from "./shelf";

const TOKEN = "sixteen-characters-or-more";

test.use({ serve: { "admin-token": TOKEN } });

test("the admin finds and deletes a map, and erasing its author takes the rest", async ({ person }) => {
  const ann = await person("Ann");
  const admin = await person("Admin", PHONE);
  const { page } = admin;
  await ann.openLobby();
  await addMaps(ann, landMap("<i>Meadow</i>"), landMap("W".repeat(32)));
  await page.goto("admin");
  await page.getByLabel("Admin token").fill(TOKEN);
  await page.keyboard.press("Enter");
  const list = page.getByRole("region", { name: "Maps" });
  const rows = list.getByRole("listitem");
  const dialog = page.getByRole("dialog");
  await expect(rows).toHaveText([/^W+Ann · /, /^<i>Meadow<\/i>Ann · /]);
  await expectNoSideways(admin);
  await expectAccessible(page);

  await list.getByRole("searchbox").fill("meadow");
  await expect(rows).toHaveCount(1);
  await admin.button(/^Delete the map /).tap();
  await admin.button("Delete", dialog).tap();
  await expect(rows).toHaveCount(0);
  await ann.page.reload();
  await expect(shelved(ann)).toHaveCount(1);

  await ann.closeClient();
  await list.getByRole("searchbox").fill("");
  await expect(rows).toHaveCount(1);
  await admin.button(/^Erase /).tap();
  await expect(dialog).toContainText("maps");
  await admin.button("Erase", dialog).tap();
  await expect(list).toContainText("There are none.");
});
