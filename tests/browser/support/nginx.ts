import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { expect } from "@playwright/test";
import { freePort } from "./freePort";
import type { Server } from "./server";
import { until } from "./until";

const SHIPPED = readFileSync(new URL("../../../deploy/nginx.conf", import.meta.url), "utf8");

/** The timeout is shorter than the time between a page's own pings, so that only the server's keep a socket open. */
export const PROXY_TIMEOUT_SECONDS = 4;

/** Replaces a line of the shipped configuration, and fails if that line is no longer there. */
function replaced(text: string, [old, fresh]: readonly [string | RegExp, string]): string {
  expect(text).toMatch(old);
  return text.replace(old, fresh);
}

/** Real nginx with the configuration that we ship, in front of a server, and in a folder of its own. */
export class Nginx {
  private readonly folder = mkdtempSync(join(tmpdir(), "hexhold-nginx-"));
  private process?: ChildProcess;
  private port = 0;

  constructor(private readonly server: Server) {}

  get url(): string {
    return Object.assign(new URL(this.server.url), { port: `${this.port}` }).href;
  }

  /** Starts or restarts nginx. `leaveOut` removes a line of the configuration, to imitate a host's mistake. */
  async start({ leaveOut }: { leaveOut?: RegExp } = {}) {
    await this.stop();
    this.port ||= await freePort();
    const changes = [
      ["listen 80;", `listen 127.0.0.1:${this.port};`],
      // A test machine may have no IPv6.
      ["listen [::]:80;", ""],
      ["location / {", `location ${new URL(this.server.url).pathname} {`],
      ["127.0.0.1:8080;", `127.0.0.1:${this.server.port};`],
      ...(leaveOut ? [[leaveOut, ""] as const] : []),
    ] as const;
    writeFileSync(join(this.folder, "nginx.conf"), this.mainFile(changes.reduce(replaced, SHIPPED)));

    const env = { PATH: `${process.env.PATH}${delimiter}/usr/sbin` };
    const flags = ["-p", this.folder, "-c", "nginx.conf", "-e", "stderr"];
    this.process = spawn("nginx", flags, { env, stdio: ["ignore", "ignore", "inherit"] });
    await once(this.process, "spawn");
    // It writes this file once it is listening.
    await until(() => existsSync(join(this.folder, "nginx.pid")), "nginx starts");
  }

  async dispose() {
    await this.stop();
    rmSync(this.folder, { recursive: true, force: true });
  }

  private async stop() {
    if (this.process?.kill()) await once(this.process, "exit");
  }

  /** Configures a single process, which needs no root and touches none of the system's nginx files. */
  private mainFile(site: string): string {
    const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) => `${use}_temp_path ${use};`);
    return `
      daemon off;
      master_process off;
      pid nginx.pid;
      error_log stderr crit;
      events {}
      http {
        access_log off;
        proxy_read_timeout ${PROXY_TIMEOUT_SECONDS}s;
        ${scratch.join("\n")}
        ${site}
      }`;
  }
}
