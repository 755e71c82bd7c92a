import { expectAccessible } from "./support/axe";
import { DARK, expect, PHONE, test } from "./support/fixtures";
import { SIZES } from "./support/layout";
import { Review } from "./support/review";
import { build, playOn } from "./support/strategy";

const SEATS = 8;
const LONG_NAME = "Bartholomäus von Hohenzollern-Si";

test("eight play from the lobby to the end screen and the review, on a phone", async ({ person }) => {
  const ann = await person(LONG_NAME, { ...PHONE, ...DARK });
  const { page } = ann;
  await ann.host({ seats: SEATS, options: { points_to_win: 4 } });

  await test.step("the eighth colour can be picked, and the bots take the other seven", async () => {
    await ann.button("Change my name or colour").tap();
    await ann.button("Pink").tap();
    await expect(ann.button("Pink")).toHaveAttribute("aria-pressed", "true");
    await ann.button("Save").tap();
    await ann.addBots(SEATS - 1, "normal");
    for (const name of ["Red", "Blue", "Orange", "White", "Green", "Purple", "Black", "Pink"]) {
      await expect(page.locator(".seat").getByRole("img", { name })).toBeVisible();
    }
  });

  await ann.start();
  await expect(page.locator(".board [data-hex]")).toHaveCount(37);
  await playOn([ann], build);

  const ending = page.getByRole("dialog");
  await expect(ending.locator(".standing")).toHaveCount(SEATS);
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await expect(ending.locator(".standing").last()).toBeInViewport({ ratio: 1 });
    await expect(ann.button("Rematch")).toBeInViewport({ ratio: 1 });
    expect(await ending.locator(".dialog-body").evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(0);
  }
  await expectAccessible(page);

  await page.setViewportSize(PHONE.viewport);
  await ending.getByRole("link", { name: "Review the game" }).tap();
  const points = new Review(ann).section("Points");
  await expect(points.locator(".chart-line")).toHaveCount(SEATS);
  await expect(points.getByRole("listitem")).toHaveCount(SEATS);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
});
