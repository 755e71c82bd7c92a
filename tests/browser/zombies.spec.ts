import { hexesAt } from "../../web-client/src/board/geometry";
import type { Move } from "../../web-client/src/protocol/generated";
import { oneByOne, total } from "../../web-client/src/table/counts";
import { pick, plainClicks } from "./support/clicks";
import { expect, test } from "./support/fixtures";
import { expectTidyAtEverySize } from "./support/layout";
import { type Player, until } from "./support/player";
import { hoard, playOn, type Strategy } from "./support/strategy";

const panelOf = ({ page }: Player) => page.getByRole("region", { name: "Pay for the attack" });
const owedBy = ({ view: { step } }: Player) => (step?.type === "pay_damage" ? step.owed : 0);
const seatOf = ({ view, wire }: Player) => view.players[wire.seat ?? -1];

function outlookOf({ view: { extra } }: Player) {
  if (extra?.type !== "zombie_outlook") throw new Error("This is no game of Zombies.");
  return extra;
}

function listed<Type extends Move["type"]>({ wire }: Player, type: Type) {
  return wire.legal.filter((move) => move.type === type) as Extract<Move, { type: Type }>[];
}

/** Draws the zombies to its own door and away from clear hexes, and fights back with one knight only. */
const reckless: Strategy = (player) => {
  const me = seatOf(player);
  const home = me?.settlements.flatMap(hexesAt) ?? [];
  const appeal = (hex: string) => Number(home.includes(hex)) - Number(outlookOf(player).clear.includes(hex)) / 2;
  const wishes: Move[] = [
    ...listed(player, "add_zombie").sort((a, b) => appeal(b.hex) - appeal(a.hex)),
    ...listed(player, "kill_zombies").sort((a, b) => appeal(a.hex) - appeal(b.hex)),
    ...(me?.knights === 0 ? [...listed(player, "play_knight"), ...listed(player, "buy_card")] : []),
    ...listed(player, "demolish_road"),
  ];
  return wishes[0] ?? hoard(player);
};

const ruinous: Strategy = (player) => listed(player, "demolish_building")[0] ?? reckless(player);

async function demolish(player: Player, move: Move) {
  const last = seatOf(player)?.settlements.length === 1;
  await plainClicks(player, move);
  if (!last) return;
  const warning = player.page.getByRole("dialog", { name: "Are you sure?" });
  await expect(warning).toContainText("your last building");
  await warning.locator("[data-tone=red]").click();
}

/** Plays one game, and says whether its dice made Ann pay both a handful of cards and a piece. */
async function playGame(ann: Player): Promise<boolean> {
  await ann.host({ game: "Zombies", seats: 3, options: { dice: "deck" } });
  await ann.addBots(2);
  await ann.start();
  await expect(ann.page.getByText("18 hexes clear")).toBeVisible();

  const mauled = await playOn([ann], reckless, () => owedBy(ann) > 1 && total(ann.hand) > 1);
  if (mauled) await payInCards(ann);
  await playOn([ann], ruinous);
  const lostRoad = (seatOf(ann)?.roads.length ?? 0) < 2;
  return mauled !== undefined && lostRoad;
}

async function payInCards(ann: Player) {
  const owed = owedBy(ann);
  await ann.page.reload();
  await expect(panelOf(ann)).toContainText(`${owed} to pay`);
  await expect(ann.page.locator(".zombie")).toHaveCount(outlookOf(ann).hordes.reduce((sum, { size }) => sum + size, 0));
  await expectTidyAtEverySize(ann.page);

  const cards = oneByOne(ann.hand).slice(0, owed);
  const { acknowledged } = ann.wire;
  for (const { name } of cards) await pick(panelOf(ann), { [name]: 1 });
  await ann.button(`Pay ${cards.length}`).click();
  await until(() => ann.wire.acknowledged === acknowledged + cards.length, "each card is paid");
  await expect(ann.page.getByRole("log")).toContainText("Ann gave up");
}

test("zombies rise and attack, a player pays in cards and pieces, and the game ends", async ({ person }) => {
  // Some games end before the attacks grow heavy; then a newcomer tries another.
  let ann: Player;
  do {
    ann = await person("Ann");
    ann.clicks.demolish_building = demolish;
    ann.clicks.pay_damage_card = async (player, { resource }) => {
      await pick(panelOf(player), { [resource]: 1 });
      await player.button("Pay 1").click();
    };
  } while (!(await playGame(ann)));

  const ending = ann.page.getByRole("dialog", { name: /wins?!$/ });
  const told = { overrun: "The island was overrun", last_player: "The last survivor", points: "First to 10" };
  await expect(ending).toContainText(told[ann.view.outcome?.reason as keyof typeof told]);
  await expect(ending.getByRole("listitem")).toHaveCount(3);
});
