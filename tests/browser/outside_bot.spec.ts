import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures";
import { build, playOn } from "./support/strategy";

test("the outside bot in the docs joins a table and plays to the end", async ({ server, person }) => {
  const page = readFileSync(new URL("../../docs/bots.md", import.meta.url), "utf8");
  const program = /```js\n(.*?)```/s.exec(page)?.[1] ?? "";
  expect(program.split("\n").length).toBeLessThan(60);

  const ann = await person("Ann");
  const link = await ann.host({ seats: 2, options: { points_to_win: 5 } });
  const socket = `ws://127.0.0.1:${server.port}/ws`;
  const bot = spawn(process.execPath, ["--input-type=module", "-", socket, link], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  bot.stdin.end(program);
  const [said, exited] = [once(bot.stdout, "data"), once(bot, "exit")];

  await expect(ann.page.getByText("Outsider")).toBeVisible();
  await ann.start();
  await playOn([ann], build);
  expect(`${await said}`).toMatch(/^I (won|lost)\./);
  expect(await exited).toEqual([0, null]);
});
