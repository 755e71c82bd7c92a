import { island, MapEditor } from "../support/editor";
import { fastForward } from "../support/fastForward";
import { expect, PHONE, test } from "../support/fixtures";
import { Review } from "../support/review";
import { build } from "../support/strategy";
import { until } from "../support/until";
import { deleteMap, openMap, shelved } from "./shelf";

const IPHONE = { ...PHONE, viewport: { width: 390, height: 664 } };
const READY = /^Ready to play/;

test("Ann draws a map with fog on a phone, mends a mistake, shares it, plays it with Bob, deletes it, and still reviews the game", async ({
  person,
}) => {
  const ann = await person("Ann", IPHONE);
  const bob = await person("Bob");
  const { page } = ann;
  const editor = new MapEditor(ann);
  const fog = ["2,-1", "2,0"];

  await test.step("she draws it, and is told that set-up has no room", async () => {
    await page.goto("./");
    await page.getByRole("link", { name: "Draw a map" }).tap();
    await editor.startFrom();
    await editor.stroke(island(2));
    await editor.pick("Fog");
    await editor.tap(...fog);
    await editor.pick("Sea", "Surround with sea");
    await editor.pick("Areas", "Set-up");
    await editor.tap("0,0");
    await expect(editor.status).toContainText("room");
    await expect(editor.marks.first()).toHaveAttribute("data-places", /0,0/);
    await editor.tap("0,0");
    await expect(editor.status).toHaveText(READY);
    await editor.rename("Misty Isle");
    await editor.save();
  });

  await test.step("Bob follows her link, and opens a lobby on it", async () => {
    await bob.page.goto(await editor.share());
    await expect(bob.page.getByRole("heading", { level: 1 })).toContainText("Misty Isle");
    await expect(bob.page.locator(".large-map [data-fog]")).toHaveCount(fog.length);
    await bob.page.getByLabel("Your name").fill("Bob");
    await bob.button("With friends").click();
    await bob.choose({ seats: 2 });
    await until(() => bob.wire.room?.seats.length === 2, "the table is for two");
    await ann.follow(await bob.page.getByLabel("Invitation link").inputValue());
    await expect(page.locator(".map-chosen")).toContainText("Misty Isle");
    await bob.start();
    await ann.atTable();
    await expect(page.locator("[data-fog][data-lifted=false]")).toHaveCount(fog.length);
  });

  await test.step("they play some rounds, and she resigns", async () => {
    const players = [ann, bob];
    const first = await fastForward(players, build, (due) => due.may("roll"));
    await first.play({ type: "roll" });
    await fastForward(players, build, (due) => due === ann && due.may("roll") && due.view.turn.number > 8);
    await ann.play({ type: "resign" });
    await expect(bob.button("Rematch")).toBeVisible();
  });

  await test.step("she deletes it", async () => {
    await page.goto("./#/maps");
    await openMap(ann, "Misty Isle");
    await deleteMap(ann);
    await expect(page.getByRole("heading", { name: "No island of your own yet" })).toBeVisible();
    await expect(shelved(ann)).toHaveCount(0);
  });

  await test.step("the review, playing on and the rematch still have it", async () => {
    await page.goto("./#/history");
    await page.getByRole("link", { name: /Misty Isle/ }).tap();
    await expect(page.getByRole("heading", { level: 1 })).toContainText("Misty Isle");
    const review = new Review(ann);
    await review.goTo(0);
    await expect(page.locator("[data-fog][data-lifted=false]")).toHaveCount(fog.length);
    await review.goTo(10);
    await ann.button("Play from here", await review.openMenu()).tap();
    await ann.button(/^Play as .*Ann/).tap();
    await expect(page.locator(".map-chosen")).toContainText("Misty Isle");

    await bob.button("Rematch").click();
    await expect(bob.page.getByRole("radio", { name: "Misty Isle" })).toBeChecked();
  });
});

test("a host leaves the lobby to draw, comes back with the map, and takes it anew after an edit", async ({
  person,
}) => {
  const ann = await person("Ann");
  const bob = await person("Bob", PHONE);
  const { page } = ann;
  const editor = new MapEditor(ann);
  const link = await ann.host({ seats: 3 });
  await bob.follow(link);

  await page.getByRole("link", { name: "Draw a map" }).click();
  await editor.startFrom();
  await editor.stroke(island(2));
  await editor.pick("Sea", "Surround with sea");
  await expect(editor.status).toHaveText(/^Ready to play: Seafarers/);
  await ann.expectToast(/\. The game is now Seafarers\.$/, () => editor.action(/^Use it/).click());
  await expect(page.getByRole("radio", { name: "My island" })).toBeChecked();
  await expect(bob.page.locator(".map-chosen")).toContainText("My island");
  await expect(page.locator(".seat")).toHaveCount(3);

  await page.goto(`./#/maps/${ann.wire.room?.own_map?.id}/edit`);
  await editor.rename("Atoll");
  await editor.save();
  await page.goto(link);
  const [earlier, later] = [page.getByRole("radio", { name: "My island" }), page.getByRole("radio", { name: "Atoll" })];
  await expect(earlier).toBeChecked();
  await expect(later).toHaveAccessibleDescription(/Edited since/);
  await later.check();
  await expect(bob.page.locator(".map-chosen")).toContainText("Atoll");
  await expect(earlier).toHaveCount(0);
});
