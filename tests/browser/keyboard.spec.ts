import { oneByOne } from "../../web-client/src/protocol/counts";
import type { Move } from "../../web-client/src/protocol/generated";
import { expect, test } from "./support/fixtures";
import { press, reach } from "./support/keys";
import type { Player } from "./support/player";
import { hoard, nextDue } from "./support/strategy";
import { againstOneBot } from "./support/tables";
import { until } from "./support/until";

async function keysFor(player: Player, move: Move) {
  const { page } = player;
  if (move.type === "roll") return page.keyboard.press("d");
  if (move.type === "end_turn") return page.keyboard.press("Shift+E");
  if (move.type === "discard") {
    for (const { name } of oneByOne(move.cards)) await press(player.button(`Add ${name}`));
    return press(player.button(/^Discard \(/));
  }
  const { corner, edge, hex } = move as { corner?: string; edge?: string; hex?: string };
  // The key `i` moves the focus to the lit spots.
  await page.keyboard.press("i");
  await reach(page.locator(`[data-place="${corner ?? edge ?? hex}"]`), "ArrowRight");
  await page.keyboard.press("Enter");
  await press(page.locator(`[data-choice='${JSON.stringify(move)}']`));
}

test("from the home page through set-up and several turns by keyboard alone", async ({ person }) => {
  const ann = await person("Ann");
  const { page } = ann;
  await page.goto("./");
  await reach(page.getByLabel("Your name"));
  await page.keyboard.type("Ann");
  await press(ann.button("Play with friends"));
  for (let bots = 1; bots <= 3; bots++) {
    await press(ann.button("Add a bot"));
    await expect(ann.button(/^Remove /)).toHaveCount(bots);
  }
  await press(ann.button("Start the game"));
  await ann.atTable();
  // The order of play is drawn.
  const seat = ann.wire.seat ?? -1;

  const turnsTaken = () => ann.wire.events.filter((event) => event.type === "rolled" && event.seat === seat).length;
  while ((await nextDue([ann])) && turnsTaken() < 4) {
    const { acknowledged } = ann.wire;
    await ann.atTable();
    await keysFor(ann, hoard(ann));
    await until(() => ann.wire.acknowledged > acknowledged, "the move is made");
  }
  expect(ann.view.players[seat]?.roads).toHaveLength(2);
  await expect(page.locator(".announcer")).toContainText(/Ann’s turn.*Ann rolled \d+/);
});

test("spots have names and keep the focus, and the keys are listed and can be switched off", async ({ person }) => {
  const ann = await person("Ann");
  const { page } = ann;
  await againstOneBot(ann);
  const focused = page.locator(":focus");
  const land = "(\\d+ \\w+|the desert)";

  await page.keyboard.press("i");
  await expect(focused).toHaveAccessibleName(new RegExp(`^Settlement: corner of ${land}, ${land}, ${land}$`));
  await page.keyboard.press("Enter");
  await expect(ann.button("Build settlement")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(focused).toHaveAccessibleName(/^Settlement: /);
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await expect(focused).toHaveAccessibleName(/^Road: edge of /);
  await expect(page.getByRole("img", { name: /^Hex: .*; Ann’s settlement$/ })).toHaveCount(3);

  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "Keyboard" })).toContainText("Shift+EEnd turn");
  await page.keyboard.press("Escape");
  await press(ann.button("Menu"));
  await press(ann.button("Settings"));
  await reach(page.getByLabel("Single-key shortcuts"));
  await page.keyboard.press("Space");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.keyboard.press("m");
  await expect(ann.button("Mute")).toBeVisible();
});

test("a place can be pointed at by keyboard", async ({ person }) => {
  const ann = await person("Ann");
  await ann.startWith([], { game: "Escape", seats: 4 });
  await nextDue([ann]);
  await press(ann.button("Point at a place"));
  await ann.page.keyboard.press("ArrowRight");
  const spot = ann.page.locator(":focus");
  await expect(spot).toHaveAccessibleName(/^Point: /);
  const place = await spot.getAttribute("data-place");
  await ann.page.keyboard.press("Enter");
  await expect(ann.page.locator(`[data-pointed="${place}"]`)).toBeVisible();
});
