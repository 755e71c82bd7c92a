// How the checks talk to a server. HEXHOLD_PASSWORD is its password, if it has one.
import assert from "node:assert/strict";
import { on, once } from "node:events";
import WebSocket from "ws";

const signal = AbortSignal.timeout(120_000);

export async function get(site, path, headers) {
  const response = await fetch(new URL(path, site), { headers, signal });
  assert.equal(response.status, 200, `${response.url} answered ${response.status}`);
  return response.text();
}

/** Connects and says hello, as a new player with a `name` or a known one with a `token`. */
export async function connect(site, identity) {
  const socket = new WebSocket(new URL("ws", site.replace(/^http/, "ws")), { origin: new URL(site).origin });
  const send = (message) => socket.send(JSON.stringify(message));
  const inbox = on(socket, "message", { signal });

  async function receive(...types) {
    for (;;) {
      const message = JSON.parse((await inbox.next()).value[0]);
      // A bot's move can make ours illegal on its way.
      assert(message.type !== "error" || message.code === "illegal_move", message.message);
      if (types.includes(message.type)) return message;
    }
  }

  await once(socket, "open", { signal });
  send({ type: "hello", protocol: 1, ...identity, password: process.env.HEXHOLD_PASSWORD });
  const { pass = "" } = await receive("welcome");

  async function recordOf(code) {
    const record = JSON.parse(await get(site, `api/games/${code}/record`, { "Hexhold-Password": pass }));
    assert(record.moves.length > 0, "The record has no moves");
    return record;
  }

  return { send, receive, recordOf, close: () => socket.close() };
}
