/** Run with `npx playwright test -c tests/bench`. */
import type { Page } from "@playwright/test";
import { expect, test } from "../browser/support/fixtures";
import { firstMoves, simulated, upload } from "../browser/support/review";

const STEPS = 60;
const TABS = ["Race", "Luck", "Cards"];

/** Runs in the page: presses a key, and waits for each frame that it causes. */
async function stepForwards(steps: number) {
  for (let step = 0; step < steps; step++) {
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  }
}

/** The CPU time of the page's main thread, which other programs on the machine do not stretch. */
async function millisecondsAStep(page: Page): Promise<number> {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
  const seconds = async () => {
    const { metrics } = await devTools.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN;
  };
  const before = await seconds();
  await page.evaluate(stepForwards, STEPS);
  return ((await seconds()) - before) * (1000 / STEPS);
}

test("a step in a replay of 5,000 moves takes at most twice one in a replay of 500", async ({ person }) => {
  const endless = simulated("--players", "4", "--seed", "2", "--option", "points_to_win=20", "--max-turns", "3000");
  expect(endless.moves.length).toBeGreaterThanOrEqual(5000);

  async function measure(moves: number): Promise<number[]> {
    const reader = await person("Reader");
    const review = await upload(reader, firstMoves(endless, moves));
    await expect(review.section("Chance to win").getByRole("img")).toBeVisible({ timeout: 300_000 });
    await reader.button("Show the hard bot’s move").click();
    await review.goTo(0);
    await reader.page.evaluate(stepForwards, 30);

    const times = [];
    for (const tab of TABS) {
      await reader.button(tab).click();
      await review.goTo(moves - STEPS);
      times.push(await millisecondsAStep(reader.page));
      await review.expectMove(moves);
    }
    return times;
  }

  const [short, long] = [await measure(500), await measure(5000)];
  const rows = TABS.map((tab, index) => {
    const [few = Number.NaN, many = Number.NaN] = [short[index], long[index]];
    return {
      tab,
      "ms, 500 moves": +few.toFixed(1),
      "ms, 5,000 moves": +many.toFixed(1),
      ratio: +(many / few).toFixed(2),
    };
  });
  console.table(rows);
  for (const { ratio } of rows) expect(ratio).toBeLessThanOrEqual(2);
});
