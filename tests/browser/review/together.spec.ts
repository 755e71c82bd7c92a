import { expectAccessible } from "../support/axe";
import { expect, test } from "../support/fixtures";
import { press } from "../support/keys";
import { SIZES } from "../support/layout";
import type { Player } from "../support/player";
import { Review } from "../support/review";
import { hoard, playUntil } from "../support/strategy";
import { annAndBob } from "../support/tables";

const MOVES = 4;

const pill = ({ page }: Player) => page.locator(".together-pill");
const people = ({ page }: Player) => page.getByRole("list", { name: "Who is here" }).first().getByRole("listitem");
const middleHex = ({ page }: Player) => page.locator('.board [data-hex="0,0"]');

/** Where the board is at each size of screen. */
async function boardPlaces(player: Player) {
  const { page } = player;
  const before = page.viewportSize();
  const places = [];
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await expect(page.locator(".review > .side")).toHaveCount(size.width >= 1200 ? 1 : 0);
    await expect(player.button("Share and more")).toBeInViewport({ ratio: 1 });
    places.push(await page.locator(".stage-board").boundingBox());
  }
  if (before) await page.setViewportSize(before);
  return places;
}

test("the table reviews its game together", async ({ person, server }) => {
  const { ann, bob } = await annAndBob(person);
  await playUntil([ann, bob], hoard, () => ann.wire.seq >= MOVES);
  await ann.play({ type: "resign" });
  const [anns, bobs] = [new Review(ann), new Review(bob)];

  await test.step("someone who reviews alone sees that Ann leads, and joins with the board standing still", async () => {
    await bob.page.getByRole("link", { name: "Review the game" }).tap();
    await bobs.expectMove(MOVES + 1);
    await bob.page.reload();
    await bobs.expectMove(MOVES + 1);
    const alone = await boardPlaces(bob);
    await ann.page.getByRole("link", { name: "Review together" }).click();
    await expect(pill(ann)).toHaveText("You lead Nobody else is here yet");
    await anns.goTo(2);
    await bob.button("Join the review Ann leads").tap();
    await bobs.expectMove(2);
    await expect(pill(bob)).toContainText("Following Ann");
    await expect(people(ann)).toHaveText(["Ann leads", "Bob follows"]);
    expect(await boardPlaces(bob)).toEqual(alone);
  });

  await test.step("Bob's position, viewpoint and tab follow Ann's", async () => {
    await ann.page.getByRole("combobox").first().selectOption("1");
    await ann.button("Luck").click();
    await anns.goTo(3);
    await bobs.expectMove(3);
    await expect(bobs.pieces).toHaveCount(3);
    await expect(bob.page.getByRole("combobox").first()).toHaveValue("1");
    await expect(bob.button("Luck")).toHaveAttribute("aria-pressed", "true");
  });

  await test.step("they point, by tap and by keyboard", async () => {
    await bob.button("Point at a place").tap();
    const hex = await middleHex(bob).boundingBox();
    if (!hex) throw new Error("The board is not drawn.");
    await bob.page.touchscreen.tap(hex.x + hex.width / 2, hex.y + hex.height / 2);
    await expect(ann.page.locator('[data-pointed="0,0"]')).toHaveText("Bob");

    await press(ann.button("Point at a place"));
    await ann.page.keyboard.press("ArrowRight");
    const place = await ann.page.locator(".spot:focus").getAttribute("data-place");
    await ann.page.keyboard.press("Enter");
    await expect(bob.page.locator(`[data-pointed="${place}"]`)).toHaveText("Ann");
    await expect(ann.button("Point at a place")).toBeFocused();
    await anns.expectMove(3);
  });

  await test.step("they chat, and what they type is no shortcut", async () => {
    await ann.page.getByLabel("Message", { exact: true }).pressSequentially("a bad road\n");
    await bob.button("Chat, 1 unread").tap();
    await expect(bob.page.getByRole("dialog")).toContainText("Ann a bad road");
    await bob.button("Close").tap();
    await anns.expectMove(3);
    await expectAccessible(ann.page);
  });

  await test.step("Bob steps away, and comes back to where Ann is by then", async () => {
    await bobs.goTo(1);
    await expect(people(ann).last()).toHaveText("Bob stepped away");
    await anns.goTo(4);
    await expectAccessible(bob.page);
    await bobs.expectMove(1);
    await bob.button("Back to Ann You stepped away").tap();
    await bobs.expectMove(4);
    await expect(people(ann).last()).toHaveText("Bob follows");
  });

  const cy = await person("Cy");
  const cys = new Review(cy);
  await test.step("a spectator comes by the link, and a reload changes nobody's role", async () => {
    await cy.page.goto(ann.page.url());
    await cy.page.getByLabel("Your name").fill("Cy");
    await cy.button("Join").click();
    await expect(people(cy)).toHaveText(["Ann leads", "Bob follows", "Cy follows"]);
    await Promise.all([ann.page.reload(), bob.page.reload()]);
    await expect(pill(ann)).toHaveText("You lead 2 following");
    await anns.goTo(2);
    await Promise.all([bobs.expectMove(2), cys.expectMove(2)]);
  });

  await test.step("the lead is handed over, and passes on when the leader leaves", async () => {
    await pill(ann).click();
    await ann.button("Hand over to Cy").click();
    await expect(pill(cy)).toContainText("You lead");
    await cys.goTo(1);
    await anns.expectMove(1);

    await cy.page.getByRole("link", { name: "Back to the results" }).click();
    await cy.page.getByRole("link", { name: /^Review with (Ann|Bob)$/ }).click();
    await cys.expectMove(1);
    await pill(cy).click();
    await cy.button("Take the lead").click();
    await expect(pill(bob)).toContainText("Following Cy");
    await cy.closeClient();
    await bob.button("Take the lead Cy is offline").tap();
    await expect(pill(ann)).toContainText("Following Bob");
  });

  await test.step("they find each other again after the server restarts", async () => {
    for (const player of [ann, bob]) player.expectRefusals();
    await server.kill();
    await expect(ann.page.locator(".banner")).toBeVisible();
    await server.start();
    for (const { page } of [ann, bob]) await expect(page.locator(".banner")).toBeHidden();
    await expect(people(ann)).toHaveCount(2);
    await bobs.expectMove(1);
  });

  await test.step("a rematch is not missed", async () => {
    await pill(ann).click();
    await ann.button("Rematch").click();
    await expect(pill(bob)).toContainText("You lead");
    await bob.button("Join the rematch").tap();
    await expect(bob.page.getByRole("list", { name: "Seats" })).toContainText("Ann");
  });
});
