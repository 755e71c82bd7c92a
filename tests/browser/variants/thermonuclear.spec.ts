import type { Page } from "@playwright/test";
import { warOf } from "../../../web-client/src/variants/thermonuclear/war";
import { expectAccessible } from "../support/axe";
import { begin, pick } from "../support/clicks";
import { expect, PHONE, test } from "../support/fixtures";
import { expectTidyAtEverySize } from "../support/layout";
import type { Player } from "../support/player";
import { crash, STAGED, stageFor } from "../support/stage";
import { until } from "../support/until";

const GAME = { game: "Thermonuclear Warfare", seats: 3, options: STAGED };
const AT_WAR = { era: "armageddon", terrorist_start: undefined };

function markOn(page: Page, title: string | RegExp) {
  return page.locator(".board title", { hasText: title }).first().locator("..");
}

/** Picks a hex in the salvo form, sees who is at risk, and launches. */
async function launchAt(player: Player, hex: string, victim: Player) {
  const { acknowledged } = player.wire;
  await player.atTable();
  await player.button("Launch").click();
  await player.page.locator(`[data-place="${hex}"]`).click();
  await expect(player.page.getByRole("dialog")).toContainText(new RegExp(`At risk:.*${victim.name}`));
  await expect(player.button("Launch")).toBeHidden();
  await player.expectToast("Finish the open form", () => player.page.keyboard.press("f"));
  expect(warOf(victim).in_air.filter(({ seat }) => seat === player.wire.seat)).toEqual([]);
  await player.button("Launch 1 missile").click();
  await until(() => player.wire.acknowledged === acknowledged + 1, "the salvo is launched");
}

test("two browsers trade salvos, the terrorist attacks, and a declared lead wins", async ({ person, server }) => {
  const ann = await person("Ann");
  const bob = await person("Bob", PHONE);
  const log = ann.page.getByRole("log");
  const prompt = ann.page.getByRole("status", { name: "What happens now" });
  await ann.startWith([bob], GAME);
  const stage = stageFor(server, ann, bob);
  const tiles = { "1,0": { terrain: "hills", number: 5 }, "-1,0": { terrain: "forest", number: 9 } } as const;
  const [annsHome, bobsHome, nobody] = [{ cities: ["1,0,S"] }, { cities: ["-1,0,N"] }, { out: true }];

  await test.step("a missile is bought, and a salvo hangs in the air through a crash until it is answered", async () => {
    const players = [{ ...annsHome, hand: { missile: 1, ore: 3 } }, { ...bobsHome, hand: { missile: 1 } }, nobody];
    await stage({ players, tiles, rolled: true, extra: AT_WAR });
    await ann.play({ type: "buy_missile" });
    await ann.page.keyboard.press("?");
    await expect(ann.page.getByRole("dialog", { name: "Keyboard" })).toContainText("Shift+FLaunch");
    await ann.page.keyboard.press("Escape");
    await launchAt(ann, "-1,0", bob);

    await crash(server, [ann, bob]);
    for (const { page } of [ann, bob]) {
      await expect(markOn(page, "Ann’s missile, aimed at 9 lumber")).toBeVisible();
    }
    await expectTidyAtEverySize(bob.page);
    await launchAt(bob, "1,0", ann);
    await until(() => ann.due, "Ann is due");
    if (ann.may("hold_fire")) await ann.play({ type: "hold_fire" });

    await expect(markOn(ann.page, "Irradiated: 9 lumber")).toBeVisible();
    await expect(markOn(ann.page, /^Rolled \d: a (hit|miss)$/)).toBeVisible();
    await expect(log).toContainText("Bob answered Ann with a missile at 5 brick");
    await expectAccessible(ann.page);
  });

  await test.step("a knight cleans up, and after a 7 the terrorist attacks", async () => {
    const players = [{ ...annsHome, hand: { brick: 1 }, cards: { knight: 1 } }, bobsHome, nobody];
    await stage({ players, tiles, roll: 7, extra: { ...AT_WAR, irradiated: ["1,0"] } });
    await begin(ann, "clean_up_hex");
    await expect(prompt).toContainText("Tap the irradiated hex");
    await ann.button("Never mind").click();
    await expect(prompt).toContainText("roll the dice");
    await ann.play({ type: "clean_up_hex", hex: "1,0" });
    await expect(log).toContainText("Ann cleaned up 5 brick");

    await ann.play({ type: "roll" });
    await ann.play({ type: "move_terrorist", hex: "-1,0" });
    await ann.page.locator('[data-place="-1,0,N"]').click();
    await expect(ann.page.getByText("Succeeds on 3 or less.")).toBeVisible();
    await ann.button("Reduce this city").click();
    await expect(log).toContainText(/The attack on Bob’s city (succeeded|failed)/);
  });

  await test.step("the leader is warned, declares, and wins", async () => {
    const players = [{ cities: ["1,0,S", "0,0,N", "0,0,S"] }, bobsHome, nobody];
    await stage({ players, rolled: true, roll: 3, extra: { ...AT_WAR, missile_launched: true } });
    await ann.button("End turn").click();
    await expect(ann.page.getByRole("dialog")).toContainText("You lead by enough to declare victory");
    await ann.button("Go back").click();
    await ann.play({ type: "declare_victory" });
    await ann.play({ type: "end_turn" });

    await until(() => bob.may("roll"), "it is Bob’s turn");
    await bob.play({ type: "roll" });
    await bob.play({ type: "end_turn" });
    await expect(ann.page.getByRole("dialog", { name: "You win!" })).toContainText("The lead was declared");
    await expect(bob.page.getByRole("dialog", { name: /Ann wins!$/ })).toBeVisible();
  });
});

test("the war begins, and a salvo by keyboard leaves the island to the dolphins", async ({ person, server }) => {
  const ann = await person("Ann");
  const { page } = ann;
  await ann.startWith([], GAME);
  const stage = stageFor(server, ann);
  const rivals = [{ settlements: ["0,1,N"] }, { settlements: ["-1,1,N"] }];

  await test.step("the first cards of Armageddon", async () => {
    const steps = [{ type: "begin_turn", seat: 0 } as const, { type: "taking_war_supplies" as const, owed: [0] }];
    await stage({ players: [{ settlements: ["0,0,N"], hand: { ore: 3 } }, ...rivals], steps, extra: AT_WAR });
    await pick(page.getByRole("dialog"), { wool: 1, grain: 1 });
    await ann.button("Take these cards").click();
    await expect(ann.button("Roll")).toBeVisible();
    await expect(page.getByRole("img", { name: "3 uranium" }).first()).toBeVisible();
  });

  await test.step("the last hex sinks", async () => {
    const sunk = ann.view.board.hexes.map(({ at }) => [at, { terrain: "sea", number: undefined }]);
    const tiles = { ...Object.fromEntries(sunk), "0,0": { terrain: "fields", number: 8 } };
    await stage({ players: [{ cities: ["0,0,N"], hand: { missile: 1 } }, ...rivals], tiles, extra: AT_WAR });
    await ann.button("Launch").press("f");
    await expect(page.locator('[data-place="0,0"]')).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(page.getByRole("dialog")).toContainText("The coast will sink!");
    await expectAccessible(page);
    await expect(ann.button("Launch 1 missile")).toBeFocused();
    await page.keyboard.press("Shift+F");

    await expect(page.getByRole("dialog", { name: "The dolphins win!" })).toBeVisible();
    await expect(page.locator(".log")).toContainText("Ann’s missile struck 8 grain");
    await expectAccessible(page);
  });
});

test("a round limit is counted on screen and ends the war, and a salvo names its weapons", async ({
  person,
  server,
}) => {
  const ann = await person("Ann", PHONE);
  const { page } = ann;
  await ann.startWith([], { ...GAME, options: { ...STAGED, round_limit: 10 } });
  const armed = { cities: ["0,0,N"], hand: { missile: 1 }, cards: { thermonuclear_missile: 1 } };
  const players = [armed, { settlements: ["0,1,N"] }, { settlements: ["-1,1,N"] }];
  await stageFor(server, ann)({ players, rolled: true, extra: { ...AT_WAR, round: 10, yet_to_move: [] } });
  await expect(page.getByText("Round 10/10")).toBeVisible();

  const places = await expectTidyAtEverySize(page);
  await ann.button("Launch").click();
  await page.locator('[data-place="0,1"]').click();
  await ann.button(/^Thermo.?nuclear Missile$/, page.getByRole("dialog")).click();
  await page.locator('[data-place="-1,0"]').click();
  await expect(ann.button("Launch 1 missile and the Thermonuclear Missile")).toBeInViewport({ ratio: 1 });
  expect(await expectTidyAtEverySize(page)).toEqual(places);
  await ann.button("Close").click();

  await ann.play({ type: "end_turn" });
  await expect(page.getByRole("dialog", { name: "You win!" })).toContainText("10 rounds of war are over");
});
