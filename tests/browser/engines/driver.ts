/** Playwright drives only its own builds of Firefox and WebKit. Debian's speak plain WebDriver. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The commands that the tests need, by Marionette's names for them. */
export type Command = "Navigate" | "ExecuteScript" | "PerformActions" | "SetWindowRect" | "TakeScreenshot";

/** A WebDriver session. */
export type Driver = (command: Command, parameters: object) => Promise<unknown>;

/** A browser's processes, with a home folder of their own. */
export class Launcher {
  readonly home = mkdtempSync(join(tmpdir(), "hexhold-browser-"));
  private group?: number;

  async launch(program: string, flags: string[], variables: Record<string, string> = {}) {
    const env = { PATH: process.env.PATH, HOME: this.home, TMPDIR: this.home, LANG: "en_US.UTF-8", ...variables };
    const child = spawn(program, flags, { env, detached: true, stdio: "ignore" });
    await once(child, "spawn");
    child.unref();
    this.group = child.pid;
  }

  dispose() {
    if (this.group) process.kill(-this.group);
    rmSync(this.home, { recursive: true, force: true, maxRetries: 10 });
  }
}
