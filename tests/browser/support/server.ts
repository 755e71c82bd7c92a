import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const PROGRAM = process.env.HEXHOLD_PROGRAM ?? fileURLToPath(new URL("../../../build/hexhold", import.meta.url));

export type Settings = Record<string, string | number>;

/** The real program, with a port and a database of its own. */
export class Server {
  readonly data = mkdtempSync(join(tmpdir(), "hexhold-"));
  private process?: ChildProcess;
  /** The system picks it at the first start. A restart keeps it, so that open pages can reconnect. */
  port = 0;

  /** `settings` are flags of `serve` by name, over those that all tests use. */
  constructor(private settings: Settings = {}) {}

  /** The address is plain http with a host name, as friends on a home network would use. */
  get url(): string {
    return `http://lan.test:${this.port}${this.settings["base-path"] ?? ""}/`;
  }

  async start() {
    const settings = { port: this.port, bind: "127.0.0.1", data: this.data, "bot-delay": 0, ...this.settings };
    const flags = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, `${value}`]);
    const child = spawn(PROGRAM, ["serve", ...flags, "--no-rate-limits"]);
    this.process = child;
    let log = "";
    child.stderr.on("data", (text) => {
      log += text;
    });
    // It prints its addresses once it is listening.
    this.port = await new Promise<number>((resolve, reject) => {
      let printed = "";
      child.stdout.on("data", (text) => {
        printed += text;
        const port = /http:\/\/\S+:(\d+)\D/.exec(printed)?.[1];
        if (port) resolve(Number(port));
      });
      child.on("error", reject);
      child.on("exit", (code, signal) => reject(new Error(`The server exited with ${code ?? signal}:\n${log}`)));
    });
  }

  /** Kills the server with SIGKILL, so it can neither flush anything nor warn its clients. */
  async kill() {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
  }

  async restartWith(changes: Settings) {
    await this.kill();
    this.settings = { ...this.settings, ...changes };
    await this.start();
  }

  async dispose() {
    await this.kill();
    rmSync(this.data, { recursive: true, force: true });
  }
}
