import type { Analysis, Mistake, Placement, SeatReport } from "../../../web-client/src/protocol/generated";
import { expectAccessible } from "../support/axe";
import { fastForward } from "../support/fastForward";
import { expect, PHONE, test } from "../support/fixtures";
import { expectTidyAtEverySize } from "../support/layout";
import type { Player } from "../support/player";
import { firstMoves, type GameRecord, simulated, upload } from "../support/review";
import { build } from "../support/strategy";

const careless = (moves: number) =>
  firstMoves(simulated("--players", "4", "--bots", "random,random,random,random", "--seed", "3"), moves);
const SET_UP_MOVES = 16;

/** Uploads a game, and opens its reports from the review. */
async function openReports(player: Player, record: GameRecord) {
  const { page } = player;
  await upload(player, record);
  await page.getByRole("link", { name: /^The players’ reports/ }).click();
  await expect(page.getByRole("region", { name: "Dice and draws" })).toBeVisible({ timeout: 30_000 });
  const code = /game\/(\w+)/.exec(page.url())?.[1];
  const { reports = [] }: Analysis = await page.evaluate(
    async (path) => (await fetch(path)).json(),
    `api/games/${code}/analysis`,
  );
  return { code, reports };
}

/** A misplaced settlement that could have been placed much worse still, whatever the coach's figures are. */
function middlingPlacement(reports: readonly SeatReport[]): { seat: number; mistake: Mistake; placement: Placement } {
  const found = reports.flatMap(({ opening: { mistake, placements } }, seat) => {
    const placement = placements.find(({ move }) => move === mistake?.move);
    if (!mistake || !placement) return [];
    const { corners, corner } = placement;
    const lead = (corners.find((worth) => worth.corner === corner)?.chance ?? 0) - (corners.at(-1)?.chance ?? 0);
    return [{ seat, mistake, placement, lead }];
  });
  const [best] = found.sort((one, other) => other.lead - one.lead);
  if (!best) throw new Error("Nobody misplaced a settlement.");
  return best;
}

const coachOf = ({ page }: Player) => page.getByRole("region", { name: "The coach" });
const markOf = ({ page }: Player, kind: string) => page.locator(`.board .coach-mark[data-kind="${kind}"]`);

async function settleAt({ page }: Player, corner: string | undefined) {
  await page.locator(`.spot[data-place="${corner}"]`).click();
  await page.locator("[data-choice]").dblclick();
}

test("a report tells luck from decisions, and shows a better move only when asked", async ({ person }) => {
  const ann = await person("Ann");
  const { page } = ann;
  const { reports } = await openReports(ann, careless(400));
  const seat = reports.findLastIndex(({ mistakes }) => mistakes.length === 3);
  const report = reports[seat];
  const [first, second] = report?.mistakes ?? [];
  if (!report || !first || !second) throw new Error("Nobody made three mistakes.");

  await page.getByRole("navigation", { name: "Whose report" }).getByRole("link").nth(seat).click();
  const luck = page.getByRole("region", { name: "Dice and draws" });
  await expect(luck).toContainText(report.luck > 0 ? "luck added" : "luck took");
  await expect(page.getByRole("region", { name: "Decisions", exact: true })).toContainText(
    `${report.decisions} decisions took`,
  );
  const cards = page.getByRole("region", { name: "The costliest decisions" }).getByRole("link");
  await expect(cards).toContainText(report.mistakes.map(({ move }) => `move ${move}`));
  await expectAccessible(page);

  await cards.first().click();
  const position = page.locator("main.coach");
  await expect(position).toHaveAttribute("data-seq", `${first.move - 1}`);
  await expect(page.locator(".player").nth(seat)).toHaveAttribute("data-mine", "true");
  await expect(page.locator(".player-hand")).toHaveCount(0);
  await expect(coachOf(ann)).toContainText("Played:");
  await expect(coachOf(ann)).not.toContainText("Better:");
  await expect(markOf(ann, "better")).toHaveCount(0);

  await ann.button("Show the solution").click();
  await expect(coachOf(ann)).toContainText("Better:");
  await expect(coachOf(ann)).toContainText(first.reason.message);
  await expectAccessible(page);
  await expectTidyAtEverySize(page);

  await ann.button("Next mistake").click();
  await expect(position).toHaveAttribute("data-seq", `${second.move - 1}`);
  await expect(coachOf(ann)).not.toContainText("Better:");
  await page.getByRole("link", { name: "See it in the replay" }).click();
  await expect(page.locator(".review")).toHaveAttribute("data-seq", `${second.move}`);
});

test("a move is tried again: first a worse one, then the best", async ({ person }) => {
  const ann = await person("Ann", PHONE);
  const { page } = ann;
  const { code, reports } = await openReports(ann, careless(SET_UP_MOVES));
  const { seat, mistake, placement } = middlingPlacement(reports);
  const [best, worst] = [placement.corners[0]?.corner, placement.corners.at(-1)?.corner];
  const tries: unknown[] = [];
  page.on("request", (request) => request.method() === "POST" && tries.push(request.postDataJSON().corner));

  await page.goto(`./#/game/${code}/report/${seat}`);
  await page
    .getByRole("region", { name: "The set-up" })
    .getByRole("link", { name: /Find a better move/ })
    .click();
  await expect(markOf(ann, "played")).toHaveAttribute("data-marks", placement.corner);
  await ann.button("Try again").click();
  await expect(page.locator(".spot")).toHaveCount(placement.corners.length);
  await page.keyboard.press("End");
  await expect(page.locator("main")).toHaveAttribute("data-seq", `${mistake.move - 1}`);
  await expectAccessible(page);

  ann.expectRefusals();
  await page.route("**/retry?*", (route) => route.fulfill({ status: 429 }), { times: 1 });
  await ann.expectToast(/Your try was not judged/, () => settleAt(ann, worst));
  await settleAt(ann, worst);
  await expect(coachOf(ann)).toContainText("That is worse than the move in the game.");
  await expect(markOf(ann, "tried")).toHaveAttribute("data-marks", `${worst}`);
  await expect(page.locator(".board .coach-mark")).toHaveCount(1);

  await ann.button("Another try").click();
  await settleAt(ann, best);
  await expect(coachOf(ann)).toContainText("You found the best move.");
  await expect(markOf(ann, "best")).toHaveAttribute("data-marks", `${best}`);
  expect(tries).toEqual([worst, worst, best]);

  await ann.button("Done").click();
  await expect(page.getByRole("region", { name: "The set-up" })).toBeVisible();
});

test("showing the solution cancels a try, and a long reason leaves a small phone's board free", async ({ person }) => {
  const ann = await person("Ann", { ...PHONE, viewport: { width: 360, height: 600 } });
  const { page } = ann;
  const { code, reports } = await openReports(ann, careless(SET_UP_MOVES));
  const { seat, mistake, placement } = middlingPlacement(reports);
  mistake.reason.message = "A reason that goes on for three lines. ".repeat(3);
  await page.route("**/analysis", (route) => route.fulfill({ json: { status: "done", team: false, reports } }));
  await page.goto(`./#/game/${code}/report/${seat}/${mistake.move}`);
  await page.reload();
  await ann.button("Try again").click();
  await expect(page.locator(".spot")).toHaveCount(placement.corners.length);
  const board = await page.locator(".stage-board").boundingBox();

  await page.route("**/retry?*", () => {});
  await Promise.all([page.waitForRequest("**/retry?*"), settleAt(ann, placement.corner)]);
  await Promise.all([page.waitForEvent("requestfailed"), ann.button("Show the solution").click()]);

  await expect(coachOf(ann).getByText("A reason that goes on")).toBeInViewport({ ratio: 1 });
  expect(await page.locator(".stage-board").boundingBox()).toEqual(board);
  expect((await coachOf(ann).boundingBox())?.y).toBeGreaterThanOrEqual(board ? board.y + board.height : Number.NaN);
});

test("the set-up's corners are shaded and sized by their worth", async ({ person }) => {
  const ann = await person("Ann");
  const { page } = ann;
  const { reports } = await openReports(ann, careless(SET_UP_MOVES));
  const placements = reports[0]?.opening.placements ?? [];
  expect(placements).toHaveLength(2);
  await expect(page.getByText("The coach found no mistake after the set-up.")).toBeVisible();
  await expect(page.getByRole("region", { name: "The set-up" })).toContainText(/(excellent|good|fair|poor) start/);
  await page.getByRole("link", { name: "See what each corner was worth" }).click();

  for (const [index, { corner, corners }] of placements.entries()) {
    await ann.button(`Building ${index + 1}`).click();
    await expect(markOf(ann, "chosen")).toHaveAttribute("data-marks", corner);
    await expect(markOf(ann, "best")).toHaveAttribute("data-marks", `${corners[0]?.corner}`);
    const discs = page.locator(".corner-worth");
    await expect(discs).toHaveCount(corners.length);
    await expect(discs.first()).toHaveText("1");
    const [largest, smallest] = [await discs.first().boundingBox(), await discs.last().boundingBox()];
    expect(largest?.width).toBeGreaterThan(2 * (smallest?.width ?? Number.NaN));
  }
  await ann.expectToast(/No\. 1 of/, () => page.locator(".corner-worth").first().click({ force: true }));
  await expectAccessible(page);
  await expectTidyAtEverySize(page);
});

test("the end screen leads to my own report, which is listed first", async ({ person }) => {
  const [ann, bob] = [await person("Ann", PHONE), await person("Bob", PHONE)];
  await ann.startWith([bob], { seats: 2 });
  await fastForward([ann, bob], build, ({ view }) => view.turn.number > 0);
  await bob.play({ type: "resign" });
  const { page } = ann.wire.seat === 1 ? ann : bob;

  const link = page.getByRole("link", { name: /^Your report/ });
  await expect(link).toBeInViewport({ ratio: 1 });
  await link.tap();
  await expect(page.getByRole("heading", { name: /^Your report/ })).toBeVisible();
  const first = page.getByRole("navigation", { name: "Whose report" }).getByRole("link").first();
  await expect(first).toHaveAttribute("href", /report\/1$/, { timeout: 30_000 });
  await expect(first).toHaveAttribute("aria-current", "page");
  await expect(page.getByRole("region", { name: "The set-up" })).toContainText("your chance to win");
  await page.getByRole("link", { name: "Back to the results" }).tap();
  await expect(link).toBeVisible();
});

test("the reports say that they are being worked on, or that there will be none", async ({ person }) => {
  const ann = await person("Ann");
  const { page } = ann;
  let status = "working";
  await page.route("**/analysis", (route) =>
    route.fulfill({ json: { status, percent: 40, team: false, chances: [], swings: [] } }),
  );
  await upload(ann, careless(SET_UP_MOVES));
  await page.getByRole("link", { name: /^The players’ reports/ }).click();
  await expect(page.locator(".reports").getByRole("progressbar")).toHaveAttribute("value", "40");
  status = "impossible";
  await expect(page.getByText("so it has no reports")).toBeVisible();
});
