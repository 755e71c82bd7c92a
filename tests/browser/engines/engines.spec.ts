import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { oneByOne } from "../../../web-client/src/protocol/counts";
import type { Move } from "../../../web-client/src/protocol/generated";
import type { Received } from "../../../web-client/src/protocol/types";
import { expect, test } from "../support/fixtures";
import { Launcher } from "./driver";
import { startFirefox } from "./firefox";
import { Tab } from "./tab";
import { startWebKit } from "./webkit";

type Position = Received<"state" | "update">;
type Watched = { position?: Position; faults: string[] };

/** Runs in the page. */
function collectFaults() {
  const faults: string[] = [];
  Object.assign(window, { faults });
  addEventListener("error", ({ message }) => faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => faults.push(`${reason}`));
  addEventListener("securitypolicyviolation", ({ effectiveDirective }) => faults.push(effectiveDirective));
}

/** Runs in the page. WebDriver cannot listen in on the page's socket, so a second one follows the game. */
function followGame() {
  const socket = new WebSocket(`ws://${location.host}/ws`);
  socket.onopen = () => {
    socket.send(JSON.stringify({ type: "hello", protocol: 1, token: localStorage.getItem("hexhold.token") }));
    socket.send(JSON.stringify({ type: "join", room: location.href }));
  };
  socket.onmessage = ({ data }) => {
    const position = JSON.parse(data);
    if (position.legal) Object.assign(window, { position });
  };
}

/** Runs in the page. Returns the position once the page shows it, if it is new and waits for the player or is over. */
function positionAfter(seq: number): Position | false {
  const { position } = window as unknown as Watched;
  if (!position || position.seq <= seq || !(position.default || position.outcome)) return false;
  return Number(document.querySelector<HTMLElement>(".table")?.dataset.seq) === position.seq && position;
}

async function play(tab: Tab, move: Move) {
  if (move.type === "roll") return tab.click("button", /^Roll/);
  if (move.type === "end_turn") return tab.click("button", /^End turn/);
  if (move.type === "discard") {
    for (const { name } of oneByOne(move.cards)) await tab.click("button", new RegExp(`^Add ${name}`));
    return tab.click("button", /^Discard \(/);
  }
  const { corner, edge, hex } = move as { corner?: string; edge?: string; hex?: string };
  await tab.click(`[data-place="${corner ?? edge ?? hex}"]`);
  await tab.click("[data-choice]");
}

async function stepTo(tab: Tab, setting: string, wanted: number) {
  const row = `[data-setting=${setting}]`;
  await tab.see(`${row} output`);
  const shown = () => tab.run((output) => Number(document.querySelector(output)?.textContent), `${row} output`);
  for (let value = await shown(); value > wanted; value--) {
    await tab.click(`${row} button`, /: fewer$/);
    await tab.waitFor(`${setting} to fall`, async () => (await shown()) < value);
  }
}

let launcher: Launcher;
test.beforeEach(() => {
  launcher = new Launcher();
});
test.afterEach(() => launcher.dispose());

for (const [name, start] of Object.entries({ Firefox: startFirefox, WebKit: startWebKit })) {
  test(`${name} plays from the home page to the review`, { tag: `@${name}` }, async ({ server }) => {
    const tab = new Tab(await start(launcher));

    await test.step("the lobby", async () => {
      await tab.open(`http://127.0.0.1:${server.port}/`);
      await tab.run(collectFaults);
      await tab.see("button", /^Play Classic with friends$/);
      await tab.click("input[autocomplete=nickname]");
      await tab.type("Ann");
      await tab.click("button", /^Play Classic with friends$/);
      await tab.click(".setting-row input:checked");
      await tab.see(".setting-row", /from the top seat down/);
      await stepTo(tab, "seats", 2);
      await stepTo(tab, "points_to_win", 4);
      await tab.click("button", /^Add a bot$/);
      await tab.see("button", /^Remove /);
    });

    await test.step("the page outlasts a restart, in which the game gets a fixed seed", async () => {
      await server.kill();
      await tab.see("[role=status]", /Reconnecting/);
      execFileSync("sqlite3", [join(server.data, "hexhold.db"), "UPDATE rooms SET seed = zeroblob(32)"]);
      await server.start();
      await tab.waitFor("the reconnection", async () => !(await tab.find("[role=status]", /Reconnecting/)));
    });

    await test.step("the game, which the bot wins", async () => {
      await tab.run(followGame);
      await tab.click("button", /^Start the game$/);
      for (let seq = -1; ; ) {
        const position = await tab.waitFor("the player's turn", () => tab.run(positionAfter, seq));
        if (!position.default) break;
        await play(tab, position.default);
        seq = position.seq;
      }
      await tab.see("h2", /wins!$/);
    });

    await test.step("the review", async () => {
      await tab.click("a", /^Review the game$/);
      await tab.see(".review .board .piece");
      await tab.click(".review-buttons button");
      await tab.see('.review[data-seq="0"]');
      expect(await tab.find(".review .board .piece")).toBeUndefined();
    });

    expect(await tab.run(() => (window as unknown as Watched).faults)).toEqual([]);
  });
}
