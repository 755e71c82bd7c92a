/** Run with `npx playwright test -c tests/bench large_map`. */
import { setTimeout as pause } from "node:timers/promises";
import type { Page } from "@playwright/test";
import { DESKTOP, expect, PHONE, test } from "../browser/support/fixtures";
import type { Player } from "../browser/support/player";
import { simulated, upload } from "../browser/support/review";
import { hoard, nextDue } from "../browser/support/strategy";
import { until } from "../browser/support/until";

const SLOWDOWN = 4;
const MOVES = 80;
const PAN_FRAMES = 120;
const TARGET_MS = 100;
const DEVICES = { phone: { ...PHONE, viewport: { width: 390, height: 664 } }, desktop: DESKTOP };

/** It lets each move be drawn by itself, with the cards of the last one still in the air. */
const PAUSE_MS = 700;

test.use({ serve: { "bot-delay": PAUSE_MS } });

type Timed = { drawTimes: number[]; socket: WebSocket };

/** Runs in the page: times each move from its arrival on the socket to the end of the frame that shows it. */
function timeMoves() {
  const drawTimes: number[] = [];
  Object.assign(window, { drawTimes });
  const shown = () => Number(document.querySelector<HTMLElement>(".table")?.dataset.seq);
  window.WebSocket = class extends WebSocket {
    constructor(address: string | URL) {
      super(address);
      Object.assign(window, { socket: this });
      this.addEventListener("message", ({ data }) => {
        const start = performance.now();
        const { type, seq, pass_follows } = JSON.parse(data);
        // Such an update is held back until its pass has come.
        if (type !== "update" || pass_follows) return;
        const painted = new MessageChannel();
        painted.port1.onmessage = () => drawTimes.push(performance.now() - start);
        const check = () => (shown() >= seq ? painted.port2.postMessage(null) : requestAnimationFrame(check));
        requestAnimationFrame(check);
      });
    }
  };
}

/** Runs in the page: moves the pointer that is down in a circle, once a frame, and returns each frame's length. */
async function dragInCircle({ x, y, frames }: { x: number; y: number; frames: number }) {
  const nextFrame = () => new Promise<number>(requestAnimationFrame);
  const lengths = [];
  for (let frame = 0, last = await nextFrame(); frame < frames; frame++) {
    const [clientX, clientY] = [x + 100 * Math.sin(frame / 10), y + 100 * (1 - Math.cos(frame / 10))];
    const event = new PointerEvent("pointermove", { pointerId: 1, clientX, clientY, bubbles: true });
    document.querySelector(".board")?.dispatchEvent(event);
    const now = await nextFrame();
    lengths.push(now - last);
    last = now;
  }
  return lengths;
}

/** Seats the player in a game of six on the largest map, four fifths of the way through. */
async function joinLate(player: Player) {
  const bots = Array(6).fill("normal").join();
  const record = simulated("--variant", "seafarers", "--players", "6", "--bots", bots, "--option", "map=new_world");
  const review = await upload(player, record);
  // The server's analysis would otherwise compete for the processor.
  await expect(review.section("Chance to win").getByRole("img")).toBeAttached({ timeout: 300_000 });
  await review.goTo(Math.floor(record.moves.length * 0.8));
  await player.button("Play from here", await review.openMenu()).click();
  await player.page.getByLabel("Your name").fill(player.name);
  await player
    .button(/^Play as /)
    .first()
    .click();
  await player.addBots(5, "normal");
  await player.start();
}

/** Plays without clicking, because the search for a button would run in the slowed page and be timed with it. */
async function playOnSocket(player: Player, moves: number) {
  const { page, wire } = player;
  const last = wire.seq + moves;
  while ((await nextDue([player])) && !(wire.seq >= last && player.may("end_turn"))) {
    const { acknowledged } = wire;
    await pause(PAUSE_MS);
    const message = JSON.stringify({ type: "move", id: `${wire.seq}`, move: hoard(player) });
    await page.evaluate((text) => (window as unknown as Timed).socket.send(text), message);
    await until(() => wire.acknowledged > acknowledged, "the server answers");
  }
}

async function panFrames(page: Page): Promise<number[]> {
  const { x = 0, y = 0, width = 0, height = 0 } = (await page.locator(".stage-board").boundingBox()) ?? {};
  const middle = { x: x + width / 2, y: y + height / 3 };
  await page.mouse.move(middle.x, middle.y);
  await page.mouse.wheel(0, -400);
  await page.waitForTimeout(2000);
  const before = await page.locator(".board").getAttribute("viewBox");
  await page.mouse.down();
  const lengths = await page.evaluate(dragInCircle, { ...middle, frames: PAN_FRAMES });
  await page.mouse.up();
  await expect(page.locator(".board")).not.toHaveAttribute("viewBox", before ?? "");
  return lengths;
}

function summary(times: readonly number[]) {
  const sorted = [...times].sort((a, b) => a - b);
  const at = (share: number) => Math.round(sorted[Math.ceil(share * sorted.length) - 1] ?? Number.NaN);
  return { count: times.length, "median ms": at(0.5), "p95 ms": at(0.95), "worst ms": at(1) };
}

for (const [name, device] of Object.entries(DEVICES)) {
  test(`a ${name} that is ${SLOWDOWN} times slower draws a move within ${TARGET_MS} ms`, async ({ person }) => {
    const ann = await person("Ann", { ...device, reducedMotion: "no-preference" });
    const { page } = ann;
    await page.addInitScript(timeMoves);
    await joinLate(ann);
    const devTools = await page.context().newCDPSession(page);
    await devTools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });

    await playOnSocket(ann, MOVES);
    await ann.atTable();
    const moves = summary(await page.evaluate(() => (window as unknown as Timed).drawTimes));
    // The game may have ended meanwhile, and its end screen covers the board.
    if (ann.view.outcome) await ann.button("Look at the board").click();
    const pan = summary(await panFrames(page));
    console.log(`${name}, ${ann.view.board.hexes.length} hexes, ${await page.locator(".piece").count()} pieces`);
    console.table({ "a move": moves, "a frame of a pan": pan });
    expect(moves["p95 ms"]).toBeLessThanOrEqual(TARGET_MS);
  });
}
