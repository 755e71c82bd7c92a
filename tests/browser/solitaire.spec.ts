import type { Move } from "../../web-client/src/protocol/generated";
import { expect, PHONE, test } from "./support/fixtures";
import { expectTidyAtEverySize } from "./support/layout";
import { type Player, until } from "./support/player";
import { build, hoard, playOn, playUntil, type Strategy } from "./support/strategy";

/** Teaches a player the forms that open by themselves, and the one button that ends a turn and rolls. */
function alone(player: Player): Player {
  const choose = (_: Player, move: Move) => player.page.locator(`[data-choice='${JSON.stringify(move)}']`).click();
  Object.assign(player.clicks, {
    end_turn: () => player.button("Roll again").click(),
    repel_robber: choose,
    face_robber: choose,
    forfeit_card: choose,
  });
  return player;
}

function ruinsOf({ view: { extra } }: Player): number {
  return extra?.type === "devastation" ? extra.destroyed.length : 0;
}

/** Buys cards and never plays them, so it cannot win. It repels the robber until he has destroyed a hex. */
const collect: Strategy = (player) => {
  const lacking = (["ore", "grain", "wool"] as const).find((good) => !player.hand[good]) ?? "ore";
  const wishes: Move[] = [
    { type: "pick_resource", resource: lacking },
    { type: ruinsOf(player) > 0 ? "face_robber" : "repel_robber" },
    { type: "buy_card" },
  ];
  const listed = player.wire.legal.map((move) => JSON.stringify(move));
  return wishes.find((move) => listed.includes(JSON.stringify(move))) ?? hoard(player);
};

const figure = ({ page }: Player, name: string) =>
  page.locator(".solo-result > div").filter({ hasText: name }).getByRole("definition");

test("one click starts a game, and the robber lays the island waste", async ({ person, server }) => {
  const ann = alone(await person("Ann"));
  const { page } = ann;
  await page.goto("./");
  await ann.button("Play Solitaire").click();
  await ann.atTable();
  await expect(page.getByText("0 of 5 destroyed")).toBeVisible();

  await test.step("doubles, with a reload in the middle of the pick", async () => {
    // Five hexes take six sevens at the least, so once in a long while they fall before any doubles.
    if (!(await playOn([ann], collect, (due) => due.may("pick_resource")))) return;
    await page.reload();
    await expect(page.getByRole("dialog", { name: "Free resource" })).toBeVisible();
    await ann.play(collect(ann));
    await expect(page.getByRole("log")).toContainText("from the bank");
  });

  await test.step("a destroyed hex is still there after the server is killed", async () => {
    if (!(await playOn([ann], collect, (due) => due.may("end_turn") && ruinsOf(due) > 0))) return;
    await server.kill();
    await expect(page.getByText("Reconnecting")).toBeVisible();
    await server.start();
    await expect(page.getByText("Reconnecting")).toBeHidden();
    await expect(page.locator(".ruin")).toHaveCount(ruinsOf(ann));
    await expect(page.getByText(`${ruinsOf(ann)} of 5 destroyed`)).toBeVisible();
    await expect(page.getByRole("list", { name: "The robber’s last move" })).toContainText("The robber rolled");
    await expectTidyAtEverySize(page);
  });

  await test.step("the end screen", async () => {
    await playOn([ann], collect);
    await expect(page.getByRole("dialog", { name: "The island lies in ruins" })).toContainText("destroyed it");
    await expect(figure(ann, "Turns taken")).toHaveText(`${ann.view.turn.number}`);
    await expect(figure(ann, "Your best win")).toHaveText("–");
  });
});

test("house rules are chosen at home, and a win is kept as the best", async ({ person }) => {
  const ann = alone(await person("Ann", PHONE));
  const { page } = ann;
  const playAgain = async () => {
    const ended = page.url();
    await ann.button("Play again").click();
    await until(() => page.url() !== ended && ann.wire.view?.turn.number === 0, "a new game begins");
  };

  await page.goto("./");
  await ann.button("House rules for Solitaire").click();
  await ann.choose({ gold: true, technology: true, points_to_win: 3 });
  await ann.button("Play Solitaire", page.getByRole("dialog")).click();
  await ann.atTable();
  expect(ann.view).toMatchObject({ points_to_win: 3, players: [{ gold: 0 }] });

  for (await playOn([ann], build); ann.view.outcome?.reason !== "points"; await playOn([ann], build)) await playAgain();
  const turns = `${ann.view.turn.number}`;
  await expect(figure(ann, "A new best!")).toHaveText(turns);

  await playAgain();
  expect(ann.view.points_to_win).toBe(3);
  await playUntil([ann], hoard, (due) => due.may("roll"));
  await ann.play({ type: "resign" });
  await expect(page.getByRole("dialog", { name: "The island is abandoned" })).toBeVisible();
  await expect(figure(ann, "Your best win")).toHaveText(turns);
});
