import { on, once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { connect, type Socket } from "node:net";
import { join } from "node:path";
import { until } from "../support/until";
import type { Driver, Launcher } from "./driver";

const PREFERENCES = {
  "marionette.port": 0,
  "intl.accept_languages": "en-GB",
  // Firefox would otherwise call its makers.
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
};

/** Each of Marionette's messages is its length in bytes, a colon, and JSON. */
async function* messagesFrom(socket: Socket) {
  let unread = Buffer.alloc(0);
  for await (const [chunk] of on(socket, "data")) {
    unread = Buffer.concat([unread, chunk]);
    const start = unread.indexOf(":") + 1;
    const end = start + Number(`${unread.subarray(0, start - 1)}`);
    if (start === 0 || unread.length < end) continue;
    const json = `${unread.subarray(start, end)}`;
    unread = unread.subarray(end);
    yield JSON.parse(json);
  }
}

/** Firefox's own Marionette carries WebDriver's commands over TCP. That spares geckodriver, which Debian lacks. */
export async function startFirefox(launcher: Launcher): Promise<Driver> {
  const lines = Object.entries(PREFERENCES).map(([key, value]) => `user_pref("${key}", ${JSON.stringify(value)});\n`);
  writeFileSync(join(launcher.home, "user.js"), lines.join(""));
  const flags = ["--headless", "--marionette", "--no-remote", "--profile", launcher.home];
  await launcher.launch(process.env.FIREFOX ?? "firefox-esr", flags);

  const portFile = join(launcher.home, "MarionetteActivePort");
  const port = () => (existsSync(portFile) ? Number(readFileSync(portFile, "utf8")) : 0);
  await until(() => port() > 0, "Firefox listens");
  const socket = connect(port(), "127.0.0.1").unref();
  const messages = messagesFrom(socket);
  await Promise.all([once(socket, "connect"), messages.next()]);

  let id = 0;
  async function send(command: string, parameters: object) {
    const request = JSON.stringify([0, ++id, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(request)}:${request}`);
    const [, , error, result] = (await messages.next()).value;
    if (error) throw new Error(`${command}: ${error.message}`);
    return result?.value;
  }
  await send("NewSession", {});
  return send;
}
