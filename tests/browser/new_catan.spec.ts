import type { Move } from "../../web-client/src/protocol/generated";
import { entriesOf } from "../../web-client/src/table/counts";
import { benefitAt, colonyOf } from "../../web-client/src/variants/new_catan/colony";
import { begin, type Clicks } from "./support/clicks";
import { expect, PHONE, test } from "./support/fixtures";
import { expectTidyAtEverySize } from "./support/layout";
import { type Player, until } from "./support/player";
import { build, hoard, playOn, playUntil, type Strategy } from "./support/strategy";

/** On the beginner's island. The first seat starts with the cards for a road and a free settlement. */
const OPENING = [
  ["0,-3,S", "0,-2,NW/0,-3,S"], // Free Settlements, and half a gap
  ["1,-3,S", "1,-2,NW"], // Relief Fund
  ["2,-2,N", "2,-2,NE/2,-2,N"], // Persuasion
  ["-2,1,N", "-1,0,W"],
  ["-2,-1,S", "-2,0,NW"], // Anti-Pirate
  ["-1,0,N", "-1,0,NE"],
] as const;

async function swap(player: Player, { give, get }: { give: string; get: string }) {
  await player.button(`Give ${give}`).click();
  await player.button(`Get ${get}`).click();
  await player.button(/^Swap /).click();
}

const clicks: Clicks = {
  take_relief: swap,
  pass_relief: (player) => player.button("Pass", player.page.getByRole("dialog")).click(),
  set_relief_passing: (player) => player.button("Always pass").click(),
  async persuade(player, move) {
    await begin(player, move.type);
    await player.page.locator(`[data-opponent="${move.opponent}"]`).click();
    await swap(player, move);
  },
  // Three alike and a fourth: the form offers a button for each fourth.
  async trade_bank(player, { give, get }) {
    const [most] = entriesOf(give).sort(([, a], [, b]) => b - a);
    const cards = entriesOf(give).map(([good, count]) => `(?=.*${count} ${good})`);
    await player.button("Trade").click();
    await player.button("Bank", player.page.getByRole("dialog")).click();
    await player.button(new RegExp(`^Give ${most?.[0]} `)).click();
    await player.button(`Get ${Object.keys(get)[0]}`).click();
    await player.button(new RegExp(`^Trade ${cards.join("")}`)).click();
    await player.page.keyboard.press("Escape");
  },
};

function first({ wire }: Player, type: Move["type"]): Move | undefined {
  return wire.legal.find((move): move is Move => move.type === type);
}

/** Keeps the pirates out of everyone's way, so that no roll can spoil the plan. */
function gently(strategy: Strategy): Strategy {
  return (player) =>
    player.wire.legal.find(
      (move): move is Move => move.type === "move_infiltrator" && benefitAt(move.corner, player)?.owner === undefined,
    ) ??
    first(player, "pass_relief") ??
    strategy(player);
}

test("three people use their alien benefits and play to the end screen", async ({ person, server }) => {
  const ann = await person("Ann");
  const all = [ann, await person("Bob"), await person("Cy", PHONE)];
  for (const player of all) Object.assign(player.clicks, clicks);
  const log = ann.page.getByRole("log");
  const whoMay = (type: Move["type"]) => playUntil(all, gently(hoard), (due) => due.may(type));
  const playFirst = async (type: Move["type"]) => {
    const player = await whoMay(type);
    await player.play(first(player, type) ?? hoard(player));
    return player;
  };

  await test.step("the lobby and the opening", async () => {
    const options = { points_to_win: 3, discard_limit: 20, dice: "deck", layout: "beginner" };
    const link = await ann.host({ game: "New Catan", seats: 3, options });
    for (const guest of all.slice(1)) await guest.follow(link);
    await ann.start();
    for (const [corner, edge] of OPENING) {
      await (await whoMay("build_settlement")).play({ type: "build_settlement", corner });
      await (await whoMay("build_road")).play({ type: "build_road", edge });
    }
  });

  await test.step("a tap on a token explains it", async () => {
    await ann.button("Persuasion: ready", ann.page.locator(".board")).click();
    await expect(ann.page.getByRole("dialog", { name: "Persuasion" })).toContainText("swap one card with you");
    await ann.button("Close").click();
  });

  await test.step("a free settlement", async () => {
    const settler = await whoMay("end_turn");
    await settler.play({ type: "build_road", edge: "0,0,NW" });
    await settler.play({ type: "build_free_settlement", corner: "0,0,N" });
    await expect(ann.page.locator('[data-free-settlement="0,0,N"]')).toBeVisible();
    await expect(log).toContainText(`${settler.name} pitched a free settlement`);
  });

  await test.step("Anti-Pirate, with the server killed while the pirate is to be moved", async () => {
    const mover = await playFirst("relocate_pirate");
    await server.kill();
    for (const { page } of all) await expect(page.getByText("Reconnecting")).toBeVisible();
    await server.start();
    for (const { page } of all) await expect(page.getByText("Reconnecting")).toBeHidden();
    await mover.play({ type: "move_infiltrator", corner: "1,-2,N" });
    await expect(ann.button(/: blocked$/, ann.page.locator(".board"))).toBeVisible();
    await expect(mover.button("Anti-Pirate: used", mover.page.locator(".board"))).toBeVisible();
  });

  await test.step("Persuasion, and a banishment", async () => {
    const persuader = await whoMay("persuade");
    await expectTidyAtEverySize(persuader.page);
    await playFirst("persuade");
    await expect(log).toContainText(new RegExp(`${persuader.name} (persuaded|asked)`));
    await playFirst("banish_pirate");
    await expect(log).toContainText("banished the infiltrator");
  });

  await test.step("the Relief Fund, across a reload, and then set to pass by itself", async () => {
    const needy = await whoMay("take_relief");
    await needy.page.reload();
    await expect(needy.page.getByRole("dialog", { name: "Relief Fund" })).toBeVisible();
    await playFirst("take_relief");
    await expect(log).toContainText(`${needy.name} gave the Relief Fund`);
    await (await whoMay("take_relief")).play({ type: "set_relief_passing", passes: true });
    const setting = needy.page.getByRole("checkbox", { name: "Let the Relief Fund pass by itself" });
    await expect(setting).toBeChecked();
    for (const passes of [false, true]) {
      await setting.press("Space");
      await until(() => colonyOf(ann).relief_passes === passes, "the panel changes the setting");
      await expect(setting).toBeChecked({ checked: passes });
    }
  });

  await test.step("the end screen", async () => {
    await playOn(
      all,
      gently((player) => first(player, "convert_free_settlement") ?? build(player)),
    );
    for (const { page, wire, view } of all) {
      const won = wire.seat === view.outcome?.winners[0];
      await expect(page.getByRole("dialog", { name: won ? "You win!" : /wins!$/ })).toBeVisible();
    }
  });
});
