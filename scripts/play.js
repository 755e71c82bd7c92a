// node scripts/play.js URL: fetches a server's page, plays a short game against a bot, and prints the
// room's code. With a code after the URL, it checks that the server still has that game.
// HEXHOLD_PASSWORD is the server's password, if it has one.
import assert from "node:assert/strict";
import { on, once } from "node:events";
import WebSocket from "ws";

const [site, knownCode] = process.argv.slice(2);
const signal = AbortSignal.timeout(120_000);

async function get(path, headers) {
  const response = await fetch(new URL(path, site), { headers, signal });
  assert.equal(response.status, 200, `${response.url} answered ${response.status}`);
  return response.text();
}

const script = /<script [^>]*src="([^"]+)"/.exec(await get("."))?.[1];
assert(script, "The server was built without its page");
await get(script);

const socket = new WebSocket(new URL("ws", site.replace(/^http/, "ws")), { origin: new URL(site).origin });
const send = (message) => socket.send(JSON.stringify(message));
const inbox = on(socket, "message", { signal });

async function receive(...types) {
  for (;;) {
    const message = JSON.parse((await inbox.next()).value[0]);
    // The bot's move can make ours illegal on its way.
    assert(message.type !== "error" || message.code === "illegal_move", message.message);
    if (types.includes(message.type)) return message;
  }
}

/** Makes only the default moves, so the bot wins. */
async function play() {
  send({ type: "create", variant: "classic", seats: 2, options: { points_to_win: 5 } });
  const { code } = await receive("room");
  send({ type: "add_bot", level: "normal" });
  send({ type: "start" });
  let latest = await receive("state");
  let unanswered = false;
  while (!latest.outcome) {
    const move = latest.default ?? latest.legal.find(({ type }) => type === "decline_trade");
    if (move && !unanswered) {
      send({ type: "move", id: `move-${latest.seq}`, move });
      unanswered = true;
    }
    const message = await receive("update", "error");
    if (message.type === "update") latest = message;
    if (message.type === "error" || message.ack) unanswered = false;
  }
  return code;
}

await once(socket, "open", { signal });
send({ type: "hello", protocol: 1, name: "Checker", password: process.env.HEXHOLD_PASSWORD });
const { pass = "" } = await receive("welcome");
const code = knownCode ?? (await play());
socket.close();

const record = JSON.parse(await get(`api/games/${code}/record`, { "Hexhold-Password": pass }));
assert(record.moves.length > 0, "The record has no moves");
console.log(code);
