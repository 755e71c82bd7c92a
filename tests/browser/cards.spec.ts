import type { Move } from "../../web-client/src/protocol/generated";
import { expect, test } from "./support/fixtures";
import type { Player } from "./support/player";
import { hoard, nextDue, playUntil } from "./support/strategy";

/**
 * Plays a seat over a bare socket, which is far quicker than clicking: it buys cards and plays none, until the deck is
 * empty. `/healthz` is merely a page that shares the client's storage and draws nothing.
 */
async function buyOutTheDeck({ page }: Player, link: string) {
  await page.route("**/favicon.ico", (route) => route.fulfill({ status: 204 }));
  await page.goto("healthz");
  await page.evaluate(
    (room) =>
      new Promise<void>((done, fail) => {
        const socket = new WebSocket(`ws://${location.host}/ws`);
        const send = (message: object) => socket.send(JSON.stringify(message));
        const price = ["wool", "grain", "ore"];
        let seat = 0;
        let hand: Record<string, number> = {};
        const helps = ({ give, get }: { give: object; get: object }) =>
          Object.keys(get).some((good) => price.includes(good) && !hand[good]) &&
          Object.entries(give).every(([good, count]) => !price.includes(good) || (hand[good] ?? 0) > count);

        socket.onclose = () => fail(new Error("The socket closed."));
        socket.onopen = () => {
          send({ type: "hello", protocol: 1, token: localStorage.getItem("hexhold.token") });
          send({ type: "join", room });
        };
        socket.onmessage = ({ data }) => {
          const message = JSON.parse(data);
          if (message.type === "state") seat = message.seat;
          hand = message.view?.hands[seat].resources ?? message.patch?.[`/hands/${seat}/resources`] ?? hand;
          if (message.patch?.["/deck"] === 0) return done();
          if (!message.default) return;
          const wanted = (move: Move) => move.type === "buy_card" || (move.type === "trade_bank" && helps(move));
          send({ type: "move", move: message.legal.find(wanted) ?? message.default });
        };
      }),
    link,
  );
}

test("each development card is played by clicking", async ({ person }) => {
  const [ann, bob] = [await person("Ann"), await person("Bob")];
  const link = await ann.host({ seats: 2, options: { dice: "deck" } });
  await bob.follow(link);
  await ann.start();
  await Promise.all([ann, bob].map((player) => buyOutTheDeck(player, link)));
  for (const player of [ann, bob]) {
    player.wire.view = undefined;
    await player.page.goto(link);
  }

  for (const card of ["knight", "road_building", "year_of_plenty", "monopoly"]) {
    const type = `play_${card}`;
    const holder = await playUntil([ann, bob], hoard, (due) => due.may(type));
    await holder.play(holder.wire.legal.find((move) => move.type === type) as Move);
    await playUntil([ann, bob], hoard, (due) => due.may("end_turn"));
    expect(holder.view.players[holder.wire.seat ?? -1]?.played).toMatchObject({ [card]: 1 });
  }
  expect(ann.view.players.flatMap(({ roads }) => roads)).toHaveLength(6);
});

for (const [extra, prompt] of [
  ["special_phase", "Between turns"],
  ["paired", "Paired turn"],
] as const) {
  test(`five players get their extra building: ${extra}`, async ({ person }) => {
    const ann = await person("Ann");
    await ann.host({ seats: 5, options: { extra_building: extra } });
    await ann.addBots(4);
    await ann.start();
    await nextDue([ann]);
    await playUntil([ann], hoard, ({ view }) => view.step?.type === "act" && view.step.moment === extra);
    await expect(ann.page.getByRole("status", { name: "What happens now" })).toContainText(prompt);
    await ann.play({ type: "end_turn" });
  });
}
