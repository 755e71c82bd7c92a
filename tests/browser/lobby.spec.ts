import { expect, test } from "./support/fixtures";

test("on plain http the invitation is copied, and works when pasted on the home page", async ({ person }) => {
  const ann = await person("Ann");
  const link = await ann.host({ seats: 3, options: { points_to_win: 12 } });
  expect(await ann.page.evaluate(() => window.isSecureContext)).toBe(false);
  await ann.button("Copy").click();
  await expect(ann.button("Copied")).toBeVisible();

  const bob = await person("Bob");
  await bob.page.goto("./");
  await bob.page.getByLabel("Your name").fill("Bob");
  const field = bob.page.getByLabel("Room code or link");
  await field.press("ControlOrMeta+v");
  await expect(field).toHaveValue(link);
  await bob.button("Join").click();
  await expect(bob.page.locator("[data-setting=points_to_win]").getByRole("status")).toHaveText("12");

  await bob.button("Purple").click();
  const bobsSeat = ann.page.getByRole("listitem").filter({ hasText: "Bob" });
  await expect(bobsSeat.getByRole("img", { name: "Purple" })).toBeVisible();

  await ann.button("Remove Bob").click();
  await expect(bobsSeat).toHaveCount(0);
});

test("a wrong code is explained, with a way home", async ({ person }) => {
  const ann = await person("Ann");
  await ann.page.goto("./#/room/ZZZZZZ");
  await ann.page.getByLabel("Your name").fill("Ann");
  await ann.button("Join").click();
  await expect(ann.page.getByRole("alert")).toContainText(/code/i);
  await ann.page.getByRole("link", { name: "Back to the home page" }).click();
  await expect(ann.page.getByLabel("Your name")).toHaveValue("Ann");
});
