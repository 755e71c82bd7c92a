/** Reaches a position over bare sockets, which is far quicker than clicking. */
import type { Player } from "./player";
import type { Strategy } from "./strategy";
import { until } from "./until";

type Bare = { bare: WebSocket };

async function connect(player: Player, address: string) {
  const { page, wire } = player;
  await player.closeClient();
  wire.view = undefined;
  await page.evaluate((room) => {
    const socket = new WebSocket(`ws://${location.host}/ws`);
    (window as unknown as Bare).bare = socket;
    socket.onopen = () => {
      socket.send(JSON.stringify({ type: "hello", protocol: 1, token: localStorage.getItem("hexhold.token") }));
      socket.send(JSON.stringify({ type: "join", room }));
    };
  }, address);
}

/** Waits for a condition, and fails at once if a page meets an error or the test has ended. */
function untilOrError(condition: () => boolean, players: readonly Player[]) {
  return until(() => {
    if (condition()) return true;
    const [error] = players.flatMap(({ errors }) => errors);
    if (error) throw new Error(error);
    if (players.some(({ page }) => page.isClosed())) throw new Error("The test is over.");
    return false;
  }, "the server answers");
}

/** Like `playUntil`, for players at a running game. Their pages show the table again afterwards. */
export async function fastForward(players: readonly Player[], strategy: Strategy, stop: (due: Player) => boolean) {
  const address = players[0]?.page.url() ?? "";
  await Promise.all(players.map((player) => connect(player, address)));
  const inStep = () => players.every(({ wire }) => wire.view && wire.seq === players[0]?.wire.seq);

  for (let moves = 0; ; moves++) {
    await untilOrError(() => inStep() && players.some((player) => player.due || player.view.outcome), players);
    const due = players.find((player) => player.due);
    if (!due) throw new Error("The game ended too soon.");
    if (stop(due)) {
      await Promise.all(players.map((player) => returnToTable(player, address)));
      return due;
    }
    const { acknowledged } = due.wire;
    const message = JSON.stringify({ type: "move", id: `${due.wire.seq}.${moves}`, move: strategy(due) });
    await due.page.evaluate((text) => (window as unknown as Bare).bare.send(text), message);
    await untilOrError(() => due.wire.acknowledged > acknowledged, players);
  }
}

async function returnToTable(player: Player, address: string) {
  await player.page.goto(address);
  await player.atTable();
}
