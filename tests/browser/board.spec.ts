import type { Locator, Page } from "@playwright/test";
import type { ServerMessage } from "../../web-client/src/protocol/generated";
import { expectAccessible } from "./support/axe";
import { expect, PHONE, test } from "./support/fixtures";
import { SIZES } from "./support/layout";
import { SLOW_BOTS, STAGED, stageFor } from "./support/stage";
import { until } from "./support/until";

test.use({ serve: SLOW_BOTS });

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 600 } };

const spotAt = (page: Page, place: string) => page.locator(`[data-place="${place}"]`);

async function boxOf(part: Locator) {
  const box = await part.boundingBox();
  if (!box) throw new Error(`${part} is not drawn.`);
  return box;
}

async function middleOf(part: Locator) {
  const { x, y, width, height } = await boxOf(part);
  return { x: x + width / 2, y: y + height / 2 };
}

/** Bots stand in for people with long names, which saves a browser for each. */
async function lengthenNames(page: Page) {
  await page.routeWebSocket(/\/ws$/, (socket) =>
    socket.connectToServer().onMessage((frame) => {
      const message: ServerMessage = JSON.parse(frame.toString());
      if (message.type === "room") for (const seat of message.seats) seat.name &&= seat.name.padEnd(32, "W");
      socket.send(JSON.stringify(message));
    }),
  );
}

/** Lists what is wrong with the bubble that confirms a hex. It runs in the page. */
function bubbleErrors(hex: string): string[] {
  const boxes = (selector: string) => [...document.querySelectorAll(selector)].map((it) => it.getBoundingClientRect());
  const [[bubble], [outline]] = [boxes(".bubble"), boxes(`[data-hex="${hex}"]`)];
  if (!bubble || !outline) return ["there is no bubble"];
  const meet = (a: DOMRect, b: DOMRect) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const buildings = boxes(".board .piece").filter((piece) => meet(piece, outline));
  const hidden = [...document.querySelectorAll(".victim-counts > *, .bubble > button")].filter((part) => {
    const { x, y, width, height } = part.getBoundingClientRect();
    return !part.contains(document.elementFromPoint(x + width - 3, y + height / 2));
  });
  return [
    ...(buildings.length === 3 ? [] : [`${buildings.length} buildings are round the hex`]),
    ...([outline, ...buildings].some((box) => meet(box, bubble)) ? ["it covers the hex or a building"] : []),
    ...hidden.map((part) => `${part.getAttribute("aria-label")} is hidden`),
  ];
}

test("a choice of victim shows points and cards beside the hex, at every size", async ({ person, server }) => {
  const ann = await person("Ann", PHONE);
  const { page } = ann;
  await lengthenNames(page);
  await ann.startWith([], { seats: 4, options: STAGED });
  const players = [
    {},
    { cities: ["0,0,N"], settlements: ["0,-2,N"], hand: { wool: 1 } },
    { settlements: ["0,1,N"], hand: { ore: 4 } },
    { cities: ["-1,1,N", "-2,2,N"], hand: { grain: 7 } },
  ];
  await stageFor(server, ann)({ players, roll: 7, robber: "2,0" });
  await ann.play({ type: "roll" });
  await spotAt(page, "0,0").tap();

  const choices = page.locator(".bubble .choice");
  await expect(choices.nth(0)).toHaveAccessibleName(/ 3 points 1 card$/);
  await expect(choices.nth(1)).toHaveAccessibleName(/ 1 point 4 cards$/);
  await expect(choices.nth(2)).toHaveAccessibleName(/ 4 points 7 cards$/);
  await expectAccessible(page);
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await expect.poll(() => page.evaluate(bubbleErrors, "0,0"), `at ${size.width}×${size.height}`).toEqual([]);
  }
  await choices.nth(2).tap();
  await until(() => ann.hand.grain === 1, "Ann has robbed the leader");
});

test("on a large map the view goes to the lit spots, and stays where the player puts it", async ({
  person,
  server,
}) => {
  const ann = await person("Ann", SMALL_PHONE);
  const { page } = ann;
  const hexWidth = async () => Math.round((await boxOf(page.locator('[data-hex="0,0"]'))).width);
  const viewBox = () => page.locator(".board").getAttribute("viewBox");
  await ann.startWith([], { seats: 6, options: { dice: "deck" } });
  const mine = { settlements: ["0,-2,N"], roads: ["0,-2,NE"], hand: { lumber: 3, brick: 3 } };
  await stageFor(server, ann)({ players: [mine], roll: 2 });
  const whole = await hexWidth();
  expect(whole).toBeLessThan(44);

  await ann.play({ type: "roll" });
  await expect.poll(hexWidth).toBe(60);
  const following = await viewBox();
  await ann.button("Trade").tap();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.press("Escape");
  expect(await viewBox()).toBe(following);

  await ann.button("Show the whole island").tap();
  await ann.play({ type: "build_road", edge: "0,-2,NW" });
  await ann.atTable();
  expect(await hexWidth()).toBe(whole);
  // It lies where the last tap fell, and the road was built by mouse. A tap this soon could count as a double tap.
  await ann.button("Go to the lit spots").click();
  await expect.poll(hexWidth).toBe(60);

  const { x, y } = await middleOf(page.locator(".stage-board"));
  const panAway = async () => {
    await page.mouse.move(x, y + 100);
    await page.mouse.down();
    await page.mouse.move(x, y - 200);
    await page.mouse.up();
    await expect(ann.button(/more lit spots above$/)).toBeVisible();
  };
  await panAway();
  await expectAccessible(page);
  await ann.button(/more lit spots above$/).tap();
  await expect(ann.button(/more lit spot/)).toHaveCount(0);

  await panAway();
  await page.keyboard.press("i");
  const { y: top } = await boxOf(page.locator(".stage-board"));
  await expect.poll(async () => (await boxOf(page.locator(".spot:focus"))).y).toBeGreaterThan(top);
  expect(await hexWidth()).toBe(60);
});

test("with the confirmation off, one tap builds where undo covers it, and only there", async ({ person, server }) => {
  const ann = await person("Ann", PHONE);
  const { page } = ann;
  const bubble = page.locator(".bubble");
  await page.addInitScript(() => localStorage.setItem("hexhold.feel.preferences", '{"confirmBuilds":false}'));
  await page.clock.install();
  await ann.startWith([], { seats: 2, options: { ...STAGED, points_to_win: 6 } });
  const stage = stageFor(server, ann);

  async function tap(place: string, afterMs: number) {
    await page.clock.fastForward(afterMs);
    const { x, y } = await middleOf(spotAt(page, place));
    await page.touchscreen.tap(x, y);
  }
  async function expectAsks(place: string, afterMs = 1000) {
    const { sent } = ann.wire;
    await tap(place, afterMs);
    await expect(bubble).toBeVisible();
    expect(ann.wire.sent).toBe(sent);
    await ann.button("Cancel").press("Enter");
    await expect(bubble).toBeHidden();
  }

  const hand = { lumber: 2, brick: 2, wool: 1, grain: 3, ore: 3 };
  await stage({ players: [{ settlements: ["0,0,N"], roads: ["0,0,NE", "1,0,W"], hand }], rolled: true });
  await page.clock.pauseAt(Date.now() + 60_000);
  await tap("0,1,N", 0);
  await expect(ann.button("Undo")).toBeVisible();
  expect(ann.view.players[0]?.settlements).toContain("0,1,N");
  // The second tap of a double tap would make it a city.
  await expectAsks("0,1,N", 200);

  const { x, y } = await middleOf(spotAt(page, "0,0,NW"));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 20, y);
  await page.mouse.up();
  await expectAsks("0,0,N", 200);
  await tap("0,0,N", 1000);
  await until(() => ann.view.players[0]?.cities.length === 1, "the city is built");

  await page.clock.resume();
  await stage({ players: [{ settlements: ["0,0,N"], cities: ["0,2,N", "-2,1,N"], hand }], rolled: true });
  // This city would win.
  await expectAsks("0,0,N");

  await stage({ players: [], steps: [{ type: "close_turn" }, { type: "place_settlement", seat: 0, second: false }] });
  await tap("0,0,N", 1000);
  await until(() => ann.may("build_road"), "the settlement is placed");
  // This road would end the turn.
  await expectAsks("0,0,NE");
});

test("Escape closes the bubble that a touch has opened", async ({ person }) => {
  const ann = await person("Ann", SMALL_PHONE);
  const bubble = ann.page.locator(".bubble");
  await ann.startWith([], { seats: 2 });
  await ann.page.locator('[data-place="0,0,N"]').tap();
  await expect(bubble).toBeVisible();
  await ann.page.keyboard.press("Escape");
  await expect(bubble).toBeHidden();
});
