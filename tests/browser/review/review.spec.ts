/** Follows a game from its play to its review, and from there to a new table. */
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { expectAccessible } from "../support/axe";
import { expect, PHONE, test } from "../support/fixtures";
import { firstMoves, type GameRecord, offerFile, Review, simulated, upload } from "../support/review";
import { PROGRAM } from "../support/server";
import { build, hoard, playOn, playUntil } from "../support/strategy";

/** Two players each place two settlements and two roads. */
const SET_UP = 8;

test("a game is finished, found in the history, shared, downloaded, uploaded and played on", async ({ person }) => {
  const ann = await person("Ann");
  const { page } = ann;
  const review = new Review(ann);
  await ann.startWith([], { seats: 2, options: { points_to_win: 3 } });
  await ann.pickFromMenu("Fair dice");
  const promised = await page.getByRole("dialog").locator("code").innerText();
  await page.keyboard.press("Escape");
  await playOn([ann], build);
  const last = ann.wire.seq;
  const won = ann.view.outcome?.winners.includes(ann.wire.seat ?? -1);

  await test.step("the end screen and the history both lead to it", async () => {
    await page.getByRole("link", { name: "Review the game" }).click();
    await review.expectMove(last);
    await page.getByRole("link", { name: "Your games" }).click();
    const card = page.getByRole("list", { name: "Past games" }).getByRole("link");
    await expect(card).toContainText(won ? "Ann wins!" : "wins!");
    await expect(card.getByRole("img", { name: "The final board" })).toBeVisible();
    await expect(page.getByRole("table", { name: "Your record" }).locator("tbody td")).toHaveText(
      won ? ["1", "1", "100%"] : ["1", "0", "0%"],
    );
    await card.click();
    await review.expectMove(last);
  });

  await test.step("a move's link opens in a fresh browser, which is asked for no name", async () => {
    await review.goTo(3);
    await expect(review.pieces).toHaveCount(3);
    await expect(page).toHaveURL(/#\/game\/\w+\/3$/);
    const link = await (await review.openMenu()).getByLabel("Link to this move").inputValue();
    const stranger = await person("Stranger", PHONE);
    await stranger.page.goto(link);
    const theirs = new Review(stranger);
    await theirs.expectMove(3);
    await expect(theirs.pieces).toHaveCount(3);
    await stranger.page.getByRole("link", { name: "Your games" }).click();
    await expect(stranger.page.getByText("Nothing here yet")).toBeVisible();
  });

  const record = await ann.download("Download the record");
  expect((await ann.download("Statistics as CSV")).toString()).toContain("Ann");

  await test.step("the seed is the one whose hash was shown at the start", async () => {
    await ann.button("Fair dice").click();
    const [hash, seed = ""] = await page.getByRole("dialog").locator("code").allInnerTexts();
    expect(hash).toBe(promised);
    expect(createHash("sha256").update(Buffer.from(seed, "hex")).digest("hex")).toBe(promised);
    expect(execFileSync(PROGRAM, ["replay", "-"], { input: record }).toString()).toContain(promised);
    await page.keyboard.press("Escape");
  });

  await test.step("the download uploads again, and is not counted twice", async () => {
    await page.getByRole("link", { name: "Your games" }).click();
    await offerFile(ann, record);
    await review.expectMove(last);
    await page.getByRole("link", { name: "Your games" }).click();
    const cards = page.getByRole("list", { name: "Past games" }).getByRole("link");
    await expect(cards).toHaveText([/Uploaded/, /^(?!.*Uploaded)/]);
    await expect(page.getByRole("table", { name: "Your record" }).locator("tbody td").first()).toHaveText("1");
    await cards.last().click();
  });

  await test.step("it is played on from before its last roll, in the seat that made it", async () => {
    await ann.button("Play from here").click();
    await expect(page.getByRole("dialog")).toContainText("The game is over at this point");
    await page.keyboard.press("Escape");
    const { moves }: GameRecord = JSON.parse(record.toString());
    const position = moves.findLastIndex(({ type }) => type === "roll");
    const seat = moves[position]?.seat ?? -1;
    await review.goTo(position);
    const pieces = await review.pieces.count();
    await ann.button("Play from here").click();
    await ann
      .button(/^Play as /)
      .nth(seat)
      .click();
    // The bot keeps its seat, unless Ann has just taken it.
    if (seat !== ann.wire.seat) await ann.addBots(1);
    ann.wire.view = undefined;
    await ann.start();
    expect(ann.wire).toMatchObject({ seat, seq: position });
    await expect(page.locator(".table .board .piece")).toHaveCount(pieces);
    await ann.play({ type: "roll" });
  });
});

test("a player looks back during a game, sees only their own cards, and is called back", async ({ person }) => {
  const ann = await person("Ann");
  const bob = await person("Bob", PHONE);
  await ann.startWith([bob]);
  const due = await playUntil([ann, bob], hoard, (player) => player.may("end_turn"));
  const looker = due === ann ? bob : ann;
  const review = new Review(looker);

  await looker.button("Menu").click();
  await looker.page.getByRole("link", { name: "Look back" }).click();
  await review.expectMove(due.wire.seq);
  await looker.button("To the start").click();
  await expect(review.pieces).toHaveCount(0);
  await review.goTo(SET_UP);
  await expect(review.pieces).toHaveCount(SET_UP);
  await expectAccessible(looker.page);

  if (looker === bob) await bob.button("Players").click();
  await expect(review.hand(looker.wire.seat ?? -1)).toHaveCount(1);
  await expect(review.hand(due.wire.seat ?? -1)).toHaveCount(0);
  await expect(looker.page.getByLabel("Point of view")).toHaveCount(0);
  await expect(looker.button(/^(Race|Play from here|Show the hard bot’s move)$/)).toHaveCount(0);
  await expect(due.page.getByRole("img", { name: "Not connected" })).toHaveCount(0);

  await expect(looker.page.getByRole("link", { name: "Back to the game" })).toBeVisible();
  await due.play({ type: "end_turn" });
  await looker.page.getByRole("link", { name: "Your move!" }).click();
  await looker.play({ type: "roll" });
});

test("a stranger plays on under a name, and the review marks the fork and who stopped the game", async ({ person }) => {
  const ann = await person("Ann");
  const bob = await person("Bob");
  await ann.startWith([bob]);
  await playUntil([ann, bob], hoard, (due) => due.may("roll"));
  await ann.pickFromMenu("Vote to abandon");
  await ann.button("Vote to abandon", ann.page.getByRole("dialog", { name: "Abandon this game?" })).click();
  await bob.button("Agree").click();
  await ann.page.getByRole("link", { name: "Review the game" }).click();
  await new Review(ann).expectMove(SET_UP + 1);
  await expect(ann.page.getByRole("status", { name: "The last move" })).toContainText("voted to stop");
  await expect(ann.page.getByRole("status", { name: "The hard bot’s move" })).toHaveText("This was no player’s move.");
  const link = ann.page.url().replace(/(#\/game\/\w+).*/, `$1/${SET_UP}`);
  await ann.page.getByRole("link", { name: "Your games" }).click();
  await expect(ann.page.getByLabel("Played with")).toContainText("Bob");
  await expect(ann.page.getByRole("table", { name: "Against friends" })).toHaveCount(0);

  const cleo = await person("Cleo");
  await cleo.page.goto(link);
  await cleo.button("Play from here").click();
  await cleo.page.getByLabel("Your name").fill("Cleo");
  await cleo.button(/^Play as .*Bob/).click();
  await cleo.addBots(1);
  await cleo.start();
  await cleo.play({ type: "resign" });
  await cleo.page.getByRole("link", { name: "Review the game" }).click();

  const review = new Review(cleo);
  await expect(review.section("Game log")).toContainText(
    /Bob.* built a settlement.*played anew.*Cleo takes over from Bob.*Cleo.* resigned/,
  );
  await expect(review.section("Points").locator(".chart-fork")).toHaveText("Played on");
  await review.goTo(SET_UP);
  await expect(review.section("Points").locator(".chart-legend")).toContainText("Bob");
});

test("Solitaire plays on at once, with no name, and a win from there is no best", async ({ person }) => {
  const ann = await person("Ann");
  const record = simulated("--variant", "solitaire", "--bots", "normal", "--seed", "3");
  const winningMove = record.moves.at(-1);
  if (!winningMove) throw new Error("The game has no moves.");
  const { seat, ...move } = winningMove;
  await upload(ann, firstMoves(record, record.moves.length - 1));
  await ann.button("Play from here").click();
  await ann.button(/^Play as /).click();
  await ann.atTable();
  await ann.play(move);
  expect(ann.view.outcome?.winners).toEqual([seat]);
  await expect(ann.page.locator(".solo-result dd").nth(1)).toHaveText("–");
  expect(await ann.page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("best")))).toEqual([]);
});
