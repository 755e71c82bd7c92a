// node scripts/play.js URL: fetches a server's page, plays a short game against a bot, and prints the
// room's code. With a code after the URL, it checks that the server still has that game.
import assert from "node:assert/strict";
import { connect, get } from "./guest.js";

const [site, knownCode] = process.argv.slice(2);

const script = /<script [^>]*src="([^"]+)"/.exec(await get(site, "."))?.[1];
assert(script, "The server was built without its page");
await get(site, script);

const { send, receive, recordOf, close } = await connect(site, { name: "Checker" });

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

const code = knownCode ?? (await play());
close();
await recordOf(code);
console.log(code);
