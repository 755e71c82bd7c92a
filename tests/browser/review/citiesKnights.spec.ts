import { expect, test } from "../support/fixtures";
import { simulated, upload } from "../support/review";

test("the review of Cities & Knights counts commodities, and tells an attack", async ({ person }) => {
  const ann = await person("Ann");
  const record = simulated("--variant", "cities_knights", "--players", "3", "--bots", "easy,easy,easy", "--seed", "3");
  const review = await upload(ann, record);

  await ann.button("Cards").click();
  const yields = review.section("Yield by kind");
  for (const name of ["lumber", "paper", "cloth", "coin"])
    await expect(yields.getByRole("columnheader", { name })).toBeVisible();
  const sums = await yields.locator("tbody td:last-child").allTextContents();
  await ann.button("Luck").click();
  await expect(review.section("Cards produced").locator("tbody td:nth-last-child(3)")).toHaveText(sums);

  const ships = record.moves.flatMap(({ chance }, index) => (chance?.includes("barbarians") ? [index + 1] : []));
  await review.goTo(ships[6] ?? 0);
  await expect(ann.page.getByRole("status", { name: "The last move" })).toContainText("The barbarians landed");
});
