import type { Page } from "@playwright/test";
import { distance, hexesAt, pointOf } from "../../web-client/src/board/geometry";
import type { Move } from "../../web-client/src/protocol/generated";
import { warOf } from "../../web-client/src/variants/thermonuclear/war";
import { pick } from "./support/clicks";
import { expect, PHONE, test } from "./support/fixtures";
import { expectTidyAtEverySize } from "./support/layout";
import { type Player, until } from "./support/player";
import { build, hoard, playOn, playUntil, type Strategy } from "./support/strategy";

const NAMES: Record<string, string> = { ore: "uranium" };
const nameOfOnly = (cards: object) => Object.keys(cards).map((good) => NAMES[good] ?? good)[0];

function learnClicks(player: Player) {
  const dialog = player.page.getByRole("dialog");
  player.clicks.take_war_supplies = async (_, { cards }) => {
    await pick(dialog, cards);
    await player.button("Take these cards").click();
  };
  player.clicks.discard = async (_, { cards }) => {
    await pick(dialog, cards, NAMES);
    await player.button(/^Discard \(/, dialog).click();
  };
  player.clicks.trade_bank = async (_, { give, get }) => {
    await player.button("Trade").click();
    await player.button("Bank", dialog).click();
    await player.button(new RegExp(`^Give ${nameOfOnly(give)} `)).click();
    await player.button(`Get ${nameOfOnly(get)}`).click();
    await player.button(/^Trade /, dialog).click();
    await player.page.keyboard.press("Escape");
  };
  player.clicks.end_turn = async () => {
    const warned = player.may("declare_victory");
    await player.button("End turn").click();
    if (warned) await dialog.getByRole("button").nth(1).click();
  };
}

function listed<Type extends Move["type"]>({ wire }: Player, type: Type) {
  return wire.legal.filter((move) => move.type === type) as Extract<Move, { type: Type }>[];
}

function buildingsOf({ view }: Player, seat: number | null): string[] {
  const { settlements = [], cities = [] } = view.players[seat ?? -1] ?? {};
  return [...settlements, ...cities];
}

function markOn(page: Page, title: string | RegExp) {
  return page.locator(".board title", { hasText: title }).first().locator("..");
}

function isArmed(player: Player): boolean {
  return (warOf(player).arsenals[player.wire.seat ?? -1]?.ready ?? 0) > 0;
}

/** The listed roads, from the most crowded place to the emptiest. */
function roadsByRoom(player: Player) {
  const buildings = player.view.players.flatMap((_, seat) => buildingsOf(player, seat)).map(pointOf);
  const room = (edge: string) => Math.min(...buildings.map((building) => distance(building, pointOf(edge))));
  return listed(player, "build_road").sort((a, b) => room(a.edge) - room(b.edge));
}

/** Picks a hex in the salvo form, sees who is at risk, and launches. */
async function launchAt(player: Player, hex: string, victim: Player) {
  const { acknowledged } = player.wire;
  await player.atTable();
  await player.button("Launch").click();
  await player.page.locator(`[data-place="${hex}"]`).click();
  await expect(player.page.getByRole("dialog")).toContainText(new RegExp(`At risk:.*${victim.name}`));
  expect(warOf(victim).in_air.filter(({ seat }) => seat === player.wire.seat)).toEqual([]);
  await player.button("Launch 1 missile").click();
  await until(() => player.wire.acknowledged === acknowledged + 2, "the salvo is launched and ended");
}

test("three browsers fight a thermonuclear war to its end", async ({ person, server }) => {
  const ann = await person("Ann");
  const bob = await person("Bob", PHONE);
  const cy = await person("Cy");
  const all = [ann, bob, cy];
  for (const player of all) learnClicks(player);
  const homeOf = (player: Player) =>
    buildingsOf(player, player.wire.seat)
      .flatMap(hexesAt)
      .find((hex) => player.view.board.hexes.some(({ at, number }) => at === hex && number)) ?? "";

  const arm: Strategy = (player) => listed(player, "buy_missile")[0] ?? hoard(player);

  /** All send the terrorist after Bob and Cy. */
  const terrorise: Strategy = (player) => {
    const prey = all
      .filter((other) => other !== ann && other !== player)
      .flatMap((other) => buildingsOf(player, other.wire.seat));
    return (
      listed(player, "move_terrorist").find(({ hex }) => prey.flatMap(hexesAt).includes(hex)) ??
      listed(player, "sabotage_building").find(({ corner }) => prey.includes(corner)) ??
      hoard(player)
    );
  };

  /** Meanwhile Ann builds, and declares when she can. */
  const conquer: Strategy = (player) => {
    if (player !== ann || !ann.may("end_turn")) return terrorise(player);
    const wish = listed(ann, "declare_victory")[0] ?? build(ann);
    return wish.type === "buy_card" ? hoard(ann) : wish;
  };

  await test.step("the lobby, and an age of peace in which only Ann settles", async () => {
    const link = await ann.host({
      game: "Thermonuclear Warfare",
      seats: 3,
      options: { dice: "deck", discard_limit: 12 },
    });
    for (const guest of all.slice(1)) await guest.follow(link);
    await ann.start();
    const civilize: Strategy = (player) => {
      if (player.view.step?.type !== "civilizing") return hoard(player);
      const roads = roadsByRoom(player);
      return (player === ann ? (listed(ann, "build_settlement")[0] ?? roads.at(-1)) : roads[0]) ?? hoard(player);
    };
    await playUntil(all, civilize, (due) => due.may("roll"));
    await expect(ann.page.getByRole("img", { name: "3 uranium" }).first()).toBeVisible();
  });

  await test.step("a salvo hangs in the air through a restart and a reload, and is answered", async () => {
    await playUntil(all, arm, (due) => due === cy && cy.may("end_turn") && [bob, cy].every(isArmed));
    const target = homeOf(bob);
    await launchAt(cy, target, bob);

    await server.kill();
    await server.start();
    await playUntil(all, hoard, (due) => due === bob && bob.may("hold_fire"));
    await bob.page.reload();
    for (const { page } of all) {
      await expect(page.getByText("Reconnecting")).toBeHidden();
      await expect(markOn(page, "Cy’s missile, aimed at")).toBeVisible();
    }
    await expectTidyAtEverySize(bob.page);
    await launchAt(bob, homeOf(cy), cy);

    await playUntil(all, hoard, (due) => due.may("end_turn"));
    expect(warOf(ann).climate.irradiated).toContain(target);
    await expect(markOn(ann.page, /^Irradiated: /)).toBeVisible();
    await expect(markOn(ann.page, /^Rolled \d: a (hit|miss)$/)).toBeVisible();
    await expect(ann.page.getByRole("log")).toContainText("Bob answered Cy with a");
  });

  await test.step("the terrorist attacks", async () => {
    const mover = await playUntil(all, terrorise, (due) => due.may("sabotage_building"));
    await mover.play(listed(mover, "sabotage_building")[0] ?? hoard(mover));
    await expect(ann.page.getByRole("log")).toContainText(/The attack on .* (succeeded|failed)/);
  });

  await test.step("the leader is warned, declares, and wins", async () => {
    await playUntil(all, conquer, (due) => due === ann && due.may("declare_victory") && due.may("end_turn"));
    await ann.atTable();
    await ann.button("End turn").click();
    await expect(ann.page.getByRole("dialog")).toContainText("You lead by enough to declare victory");
    await ann.page.keyboard.press("Escape");

    await playOn(all, conquer);
    await expect(ann.page.getByRole("dialog", { name: "You win!" })).toContainText("The lead was declared");
    await expect(bob.page.getByRole("dialog", { name: /Ann wins!$/ })).toBeVisible();
  });
});
