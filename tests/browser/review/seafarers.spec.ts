import { expect, test } from "../support/fixtures";
import { simulated, upload } from "../support/review";

/** A game in which gold was picked after the first roll. */
function gameWithGold() {
  const flags = [
    "--variant",
    "seafarers",
    "--players",
    "3",
    "--bots",
    "normal,normal,normal",
    "--option",
    "map=desert",
  ];
  for (let seed = 1; seed <= 20; seed++) {
    const record = simulated(...flags, "--seed", `${seed}`);
    const types = record.moves.map(({ type }) => type);
    if (types.includes("pick_gold", types.indexOf("roll"))) return record;
  }
  throw new Error("No bot picks gold.");
}

test("the review counts picked gold as production and ships as spending, and the history names the map", async ({
  person,
}) => {
  const ann = await person("Ann");
  const { page } = ann;
  const record = gameWithGold();
  const review = await upload(ann, record);
  const column = async (figure: string, heading: string) => {
    const table = review.section(figure).getByRole("table");
    await expect(table).toBeVisible();
    const headings = await table.locator("thead th").allTextContents();
    const fromEnd = headings.length - headings.indexOf(heading);
    const cells = await table.locator(`tbody tr:has(th) > :nth-last-child(${fromEnd})`).allTextContents();
    return cells.map(Number);
  };

  await ann.button("Luck").click();
  const produced = await column("Cards produced", "Got");
  expect(produced).toHaveLength(3);
  await ann.button("Cards").click();
  expect(await column("Where cards came from", "Yield")).toEqual(produced);

  const afterSetUp = record.moves.findIndex(({ type }) => type === "roll");
  const bought = record.moves.findIndex(
    ({ type }, index) =>
      type === "build_ship" &&
      index > afterSetUp &&
      !record.moves.slice(index - 2, index).some((before) => before.type === "play_road_building"),
  );
  const spentAt = async (move: number) => {
    await review.goTo(move);
    return (await column("Where cards went", "Spent")).reduce((sum, cards) => sum + cards);
  };
  expect((await spentAt(bought + 1)) - (await spentAt(bought))).toBe(2);

  await page.goto("./#/history");
  await expect(page.locator(".past-game")).toContainText("Desert · ");
});
