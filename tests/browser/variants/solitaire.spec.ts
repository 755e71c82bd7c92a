import type { Event, Move } from "../../../web-client/src/protocol/generated";
import { expectAccessible } from "../support/axe";
import { expect, PHONE, test } from "../support/fixtures";
import { expectTidyAtEverySize } from "../support/layout";
import type { Player } from "../support/player";
import { type Scene, STAGED, stageFor } from "../support/stage";
import { hoard, playUntil } from "../support/strategy";
import { until } from "../support/until";

/** Teaches a player the forms that open by themselves, and the one button that ends a turn and rolls. */
function alone(player: Player): Player {
  const choose = (_: unknown, move: Move) => player.page.locator(`[data-choice='${JSON.stringify(move)}']`).click();
  Object.assign(player.clicks, {
    end_turn: () => player.button(/^(Roll again|End turn)$/).click(),
    repel_robber: choose,
    face_robber: choose,
    forfeit_card: choose,
  });
  return player;
}

async function startWithRules(player: Player, options: Parameters<Player["choose"]>[0]) {
  await player.page.goto("./");
  await player.button("House rules for Solitaire").click();
  await player.choose({ ...STAGED, ...options });
  await player.button("Play Solitaire", player.page.getByRole("dialog")).click();
  await player.atTable();
}

const figure = ({ page }: Player, name: string) =>
  page.locator(".solo-result > div").filter({ hasText: name }).getByRole("definition");

test("one click starts a game, and both settlements pay", async ({ person }) => {
  const ann = await person("Ann");
  await ann.page.goto("./");
  await ann.button("Play Solitaire").click();
  await ann.atTable();
  await expect(ann.page.getByText("0 of 5 destroyed")).toBeVisible();

  await playUntil([ann], hoard, (due) => due.may("roll"));
  await expect(ann.page.getByRole("log").getByText(/ got |from the bank/)).toHaveCount(2);
});

test("doubles, an eruption and gold, and then the robber lays the island waste", async ({ person, server }) => {
  const ann = alone(await person("Ann"));
  const { page } = ann;
  const log = page.getByRole("log");
  await startWithRules(ann, { volcano: true, gold: true });
  const stage = stageFor(server, ann);
  const rollAgain = async (scene: Scene) => {
    await stage({ ...scene, rolled: true });
    await ann.play({ type: "end_turn" });
    if (ann.may("roll")) await ann.play({ type: "roll" });
  };
  const home = { cities: ["0,0,N"], settlements: ["0,0,S"] };

  await test.step("doubles, with a reload in the middle of the pick", async () => {
    await rollAgain({ players: [home], roll: 2 });
    await page.reload();
    await ann.play({ type: "pick_resource", resource: "ore" });
    await expect(log).toContainText("from the bank");
  });

  await test.step("an eruption and a find of gold are marked", async () => {
    const five = (terrain: "mountains" | "hills", ...hexes: string[]) =>
      Object.fromEntries(hexes.map((hex) => [hex, { terrain, number: 5 }]));
    const tiles = { ...five("mountains", "0,-1", "1,-1", "1,-2"), ...five("hills", "0,1", "-1,1", "-1,2") };
    const players = [{ cities: ["1,-2,S"], settlements: ["-1,2,N"] }];
    const marks: [string, (event: Event) => boolean][] = [
      ["An eruption", (event) => event.type === "volcano_stirred" && event.erupted],
      ["A find of gold", (event) => event.type === "gold_sought" && event.found],
    ];
    for (const [title, happens] of marks) {
      // Single dice can't be staged, but they fall alike on every run.
      for (let heard = ann.wire.events.length; !ann.wire.events.slice(heard).some(happens); ) {
        heard = ann.wire.events.length;
        await rollAgain({ players, tiles, roll: 5 });
      }
      await expect(page.locator(".board title", { hasText: title }).first().locator("..")).toBeVisible();
    }
  });

  await test.step("a knight repels the robber", async () => {
    await rollAgain({ players: [{ ...home, cards: { knight: 1 } }], roll: 7 });
    await expect(page.getByRole("dialog", { name: "The robber" })).toContainText("Repel him with a knight");
    await expectAccessible(page);
    await ann.play({ type: "repel_robber" });
    await expect(page.getByRole("list", { name: "The robber’s last move" })).toContainText("the robber fled");
  });

  await test.step("he takes a card, and destroys a fifth hex", async () => {
    const [robber, ...others] = ann.view.board.hexes.filter(({ number }) => number).map(({ at }) => at);
    const tiles = Object.fromEntries(others.slice(0, 4).map((hex) => [hex, { number: undefined }]));
    const scene = { players: [{ ...home, cards: { knight: 1, monopoly: 1 } }], tiles, robber, roll: 7 };
    await stage({ ...scene, rolled: true });
    await expect(page.locator(".ruin")).toHaveCount(4);
    await expect(page.getByText("4 of 5 destroyed")).toBeVisible();
    await expectTidyAtEverySize(page);

    while (!ann.view.outcome) {
      await rollAgain(scene);
      await ann.play({ type: "face_robber" });
      await ann.play({ type: "forfeit_card", card: "monopoly" });
    }
    await expect(page.getByRole("dialog", { name: "The island lies in ruins" })).toContainText("destroyed it");
    await expect(figure(ann, "Turns taken")).toHaveText(`${ann.view.turn.number}`);
    await expect(figure(ann, "Your best win")).toHaveText("–");
    await expectAccessible(page);
  });
});

test("a win is kept as the best under its house rules", async ({ person, server }) => {
  const ann = alone(await person("Ann", PHONE));
  const { page } = ann;
  await startWithRules(ann, { points_to_win: 8 });
  const nearlyThere = { cities: ["0,0,N", "0,1,N", "-1,1,N"], settlements: ["0,-2,N"], hand: { grain: 2, ore: 3 } };
  await stageFor(server, ann)({ players: [nearlyThere], round: 31, rolled: true });
  await ann.play({ type: "build_city", corner: "0,-2,N" });
  await expect(figure(ann, "A new best!")).toHaveText("31");

  await ann.button("Play again").click();
  await until(() => ann.wire.view?.turn.number === 0, "a new game begins");
  expect(ann.view.points_to_win).toBe(8);
  await ann.pickFromMenu("Resign");
  const warning = page.getByRole("dialog", { name: "Are you sure?" });
  await expect(warning).toContainText("The game ends here");
  await ann.button("Resign", warning).click();
  await expect(page.getByRole("dialog", { name: "The island is abandoned" })).toBeVisible();
  await expect(figure(ann, "Your best win")).toHaveText("31");
});
