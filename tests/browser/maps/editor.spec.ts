import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import type { MapFile, MapTemplatesMessage, SavedMapMessage } from "../../../web-client/src/protocol/generated";
import { expectAccessible } from "../support/axe";
import { island, MapEditor } from "../support/editor";
import { expect, PHONE, test } from "../support/fixtures";
import { press, reach } from "../support/keys";
import { SIZES } from "../support/layout";

const IPHONE = { ...PHONE, viewport: { width: 390, height: 664 } };
const READY = /^Ready to play/;

async function downloaded(editor: MapEditor): Promise<MapFile> {
  const [download] = await Promise.all([editor.page.waitForEvent("download"), editor.fromMenu("Download as JSON")]);
  return JSON.parse(readFileSync(await download.path(), "utf8"));
}

function fetched<Answer>(page: Page, path: string): Promise<Answer> {
  return page.evaluate((address) => fetch(address).then((response) => response.json()), path);
}

/** Runs in the page. */
function layoutErrors(): string[] {
  const { scrollWidth, scrollHeight } = document.documentElement;
  const area = (part: Element) => part.clientWidth * part.clientHeight;
  const parts = [...document.querySelectorAll(".editor > *")].sort((a, b) => area(b) - area(a));
  const isOutside = ({ right, bottom }: DOMRect) => right > innerWidth || bottom > innerHeight;
  const isSmall = ({ width, height }: DOMRect) => Math.min(width, height) < 43.5;
  return [
    ...(scrollWidth > innerWidth || scrollHeight > innerHeight ? ["the page scrolls"] : []),
    ...(parts[0]?.matches(".editor-stage") ? [] : ["the board is not the largest thing"]),
    ...parts.filter((part) => isOutside(part.getBoundingClientRect())).map((part) => `${part.className} is cut off`),
    ...[...document.querySelectorAll("button")]
      .filter((button) => isSmall(button.getBoundingClientRect()) || button.scrollWidth > button.clientWidth + 1)
      .map((button) => `${button.ariaLabel ?? button.textContent} is too small`),
  ];
}

test("a map is drawn by mouse with every tool, outlasts a reload, and is tried out", async ({ person }) => {
  const ann = await person("Ann");
  const editor = new MapEditor(ann);
  const { page } = ann;
  await editor.open();
  await editor.stroke(island(2));
  await expect(editor.hexes).toHaveCount(19);
  await ann.button("Undo").click();
  await expect(editor.hexes).toHaveCount(0);
  await ann.button("Redo").click();

  await editor.pick("Land", "Gold field");
  await editor.tap("0,0");
  await editor.pick("Number", "9");
  await editor.tap("0,0");
  await editor.pick("Sea", "Surround with sea");
  await editor.pick("Harbour", "Harbour for ore");
  await editor.tap("3,0,W");
  await editor.pick("Robber", "The pirate");
  await ann.expectToast("Tap the sea where the pirate starts.", () => editor.tap("0,0"));
  await editor.tap("-3,0");
  await editor.pick("Robber", "The robber");
  await editor.tap("1,0");
  await editor.pick("Areas", "Set-up");
  await editor.stroke(island(2).slice(3));
  await editor.pick("Areas", "New region");
  await editor.stroke(["0,-2", "2,-2"]);
  await ann.button("Bonus: more").click();
  await editor.rename("<b>Gold</b> Coast");

  await page.reload();
  await expect(editor.status).toHaveText(READY);
  await expect(page.getByRole("heading", { level: 1 })).toContainText("<b>Gold</b> Coast");
  const file = await downloaded(editor);
  expect(file).toMatchObject({
    harbors: [{ edge: "3,0,W", trade: "ore" }],
    robber: "1,0",
    pirate: "-3,0",
    regions: [["0,-2", "1,-2", "2,-2"]],
    bonus: 3,
  });
  expect(file.hexes).toContainEqual({ at: "0,0", terrain: "gold", number: 9 });
  expect([file.hexes.length, file.start.length, file.pools[0]?.terrains.length]).toEqual([37, 16, 18]);
  await expectAccessible(page);

  // The first batch is real. The second is held back, so that there is a trial to stop.
  await page.route(/map-trials.*batch=1/, () => {});
  await editor.action("Try out").click();
  await ann.button("Let the bots play").click();
  await expect(page.getByText("20 games so far")).toBeVisible();
  await expect(page.locator(".trial-shares > li")).toHaveCount(4);
  await ann.button("Stop").click();
  await expect(page.getByText("20 games played.")).toBeVisible();
  await expectAccessible(page);
  await editor.closeDialog();
  await editor.pick("Land", "Desert");
  await editor.tap("0,1");
  await editor.action("Try out").click();
  await expect(page.getByText("Out of date")).toBeVisible();
});

test("on a phone a pinch paints nothing, a mistake is marked and mended, and the map is played", async ({ person }) => {
  const ann = await person("Ann", IPHONE);
  const editor = new MapEditor(ann);
  const { page } = ann;
  await editor.open();
  await ann.expectToast("Paint some land first.", () => editor.action(/^Play/).click({ force: true }));
  const middle = await editor.pixelOf("0,0");
  const finger = (aside: number) => ({ x: middle.x + aside, y: middle.y });
  await editor.touch([[finger(0)], [finger(-30)], [finger(-30), finger(30)], [finger(-90), finger(90)]]);
  await ann.button("Show the whole island").click();
  await expect(editor.hexes).toHaveCount(0);

  await editor.stroke(island(2));
  await expect(editor.status).toHaveText(READY);
  expect(await editor.pixelOf("0,0")).toEqual(middle);

  await editor.pick("Sea", "Surround with sea");
  await editor.pick("Areas", "Set-up");
  await editor.tap("0,0");
  await expect(editor.status).toContainText(/room/);
  await expect(editor.marks.first()).toHaveAttribute("data-places", /0,0/);
  await editor.status.getByRole("button").click();
  await expect(editor.marks.first()).toHaveAttribute("data-shown", "true");
  await expectAccessible(page);
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await expect.poll(() => page.evaluate(layoutErrors), { message: `at ${size.width}×${size.height}` }).toEqual([]);
  }
  await page.setViewportSize(IPHONE.viewport);
  await ann.button("Undo").click();
  await expect(editor.marks).toHaveCount(0);

  const dealt = page.locator('[data-terrain="dealt"]');
  await editor.action("Deal").click();
  await expect(dealt).toHaveCount(0);
  await editor.pick("Land");
  await expect(dealt).toHaveCount(19);

  await editor.action(/^Play/).dblclick();
  await ann.atTable();
  expect(ann.view.board.hexes).toHaveLength(37);
  await page.goto("./#/maps/new");
  await expect(page.getByRole("button", { name: "My island" })).toHaveCount(1);
});

test("a map is changed, counted out and saved by keyboard alone", async ({ person }) => {
  const ann = await person("Ann");
  const editor = new MapEditor(ann);
  const { page } = ann;
  const type = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const spoken = page.locator("[data-cursor]");
  await page.goto("./#/maps/new");
  await expect(page.locator("[data-templates] > li").first()).toBeVisible();
  await expectAccessible(page);
  await press(page.getByRole("button", { name: "Standard" }).first());
  await reach(page.getByRole("application"));
  await expect(spoken).toHaveText("0,0: land to be dealt");
  await type("l", "Enter");
  await expect(spoken).toHaveText("0,0: forest");
  await type("Control+z");
  await expect(spoken).toHaveText("0,0: land to be dealt");
  await type("Control+Shift+Z", "ArrowRight", "ArrowRight", "h", "h", "Shift+ArrowLeft", "Space");
  await expect(spoken).toHaveText("2,0: land to be dealt, south-east: harbour for any resource");
  await type("Control+z");

  await editor.checked();
  await type("p");
  await press(ann.button("Desert: more"));
  await expect(page.getByRole("checkbox", { name: "Fills itself" })).not.toBeChecked();
  await expect(page.locator(".pool-verdict")).toHaveAttribute("data-bad", "true");
  await expectAccessible(page);
  await reach(page.getByRole("checkbox", { name: "Fills itself" }), "Shift+Tab");
  await type("Space", "Escape");
  await expect(editor.status).toHaveText(READY);
  await type("Control+s");
  await expect(editor.action("Share")).toBeVisible();
  await type("?");
  await expect(page.getByRole("dialog", { name: "Keys" })).toContainText("Move the cursor");
});

test("a draft survives another tab, another map, a failed check and its map's deletion", async ({ person }) => {
  const ann = await person("Ann");
  ann.expectRefusals();
  const editor = new MapEditor(ann);
  const { page } = ann;
  await editor.open("Lagoon");
  await editor.fromMenu("Start another map");
  await page.getByRole("button", { name: "An empty sea" }).click();
  await ann.button("Go on with the draft").click();
  await expect(editor.hexes.first()).toBeAttached();
  const id = await editor.save();
  expect(await editor.share()).toContain(`#/maps/${id}`);

  const twin = await person("Ann", ann);
  const other = new MapEditor(twin);
  await twin.page.goto(page.url());
  await other.rename("Atoll");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Atoll");
  await other.save();

  await page.route(/map-checks/, (route) => route.fulfill({ status: 503 }));
  await editor.rename("Reef");
  await expect(editor.status).toContainText("could not be checked");
  await page.unroute(/map-checks/);
  await editor.checked();
  await editor.action("Save").click();
  await expect(page.getByRole("dialog")).toContainText("changed somewhere else");
  await ann.button("Replace the other version").click();
  await expect(editor.action("Share")).toBeVisible();
  expect((await fetched<SavedMapMessage>(page, `api/own-maps/${id}`)).map).toMatchObject({ name: "Reef", version: 3 });

  await editor.rename("Wreck");
  await page.evaluate(async (path) => {
    const headers = { Authorization: `Bearer ${localStorage.getItem("hexhold.token")}` };
    await fetch(path, { method: "DELETE", headers });
  }, `api/own-maps/${id}`);
  await page.reload();
  await editor.checked();
  await editor.action("Save").click();
  await expect(page.getByRole("dialog")).toContainText("has been deleted");
  await ann.button("Save as a new map").click();
  await expect(page).not.toHaveURL(new RegExp(id));
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Wreck");
});

test("a file opens with what was left out, or with its problems, or is refused", async ({ person }) => {
  const ann = await person("Ann");
  ann.expectRefusals();
  const editor = new MapEditor(ann);
  const { page } = ann;
  const upload = (name: string, text: string) =>
    page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await page.goto("./#/maps/new");
  await upload("notes.json", "{ no map");
  await expect(page.getByRole("alert")).toContainText("notes.json: ");

  const hexes = [{ at: "0,0", terrain: "forest", number: 5 }];
  await upload(
    "rock.json",
    JSON.stringify({ format: "hexhold-map", version: 1, min_seats: 2, max_seats: 4, hexes, volcano: 1 }),
  );
  await expect(page.getByRole("dialog")).toContainText("volcano");
  await ann.button("Go to the map").click();
  await expect(editor.hex("0,0")).toHaveAttribute("data-terrain", "forest");
  await expect(editor.status).toContainText("land");
  await expect(editor.action("Save")).toHaveAttribute("aria-disabled", "true");
});

test.describe(() => {
  test.use({ serve: { "max-maps": 50 } });

  test("every built-in map is saved as it was opened", async ({ person }) => {
    const ann = await person("Ann");
    const { page } = ann;
    await page.goto("./#/maps/new");
    const { templates } = await fetched<MapTemplatesMessage>(page, "api/map-templates");
    expect(templates.length).toBeGreaterThan(10);
    for (const [position, { file }] of templates.entries()) {
      await page.locator("[data-templates] button").nth(position).dispatchEvent("click");
      const answer = page.waitForResponse(
        (response) => response.request().method() === "POST" && /own-maps/.test(response.url()),
      );
      await new MapEditor(ann).action("Save").dispatchEvent("click");
      const saved: SavedMapMessage = await (await answer).json();
      expect({ ...saved.file, name: "" }).toEqual({ ...file, name: "" });
      await expect(page).toHaveURL(/edit$/);
      await page.goto("./#/maps/new");
    }
  });
});
