import { expect } from "@playwright/test";
import { freePort } from "../support/freePort";
import { WAIT_LIMIT_MS } from "../support/until";
import type { Command, Driver, Launcher } from "./driver";

const ROUTES: Record<Command, [method: string, path: string]> = {
  Navigate: ["POST", "url"],
  ExecuteScript: ["POST", "execute/sync"],
  PerformActions: ["POST", "actions"],
  SetWindowRect: ["POST", "window/rect"],
  TakeScreenshot: ["GET", "screenshot"],
};

/** WebKitGTK has Safari's engine. It has no headless mode, so it gets a virtual screen. */
export async function startWebKit(launcher: Launcher): Promise<Driver> {
  const port = await freePort();
  const screen = ["--auto-servernum", "--server-args=-screen 0 1440x1000x24 -nolisten tcp"];
  await launcher.launch("xvfb-run", [...screen, "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`], {
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    NO_AT_BRIDGE: "1",
    GIO_USE_PROXY_RESOLVER: "dummy",
  });

  async function request(method: string, path: string, parameters?: object) {
    const body = method === "POST" ? JSON.stringify(parameters) : undefined;
    const signal = AbortSignal.timeout(WAIT_LIMIT_MS);
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body, signal });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  await expect(() => request("GET", "status")).toPass({ timeout: WAIT_LIMIT_MS });
  const { sessionId } = await request("POST", "session", { capabilities: {} });
  return (command, parameters) => {
    const [method, path] = ROUTES[command];
    return request(method, `session/${sessionId}/${path}`, parameters);
  };
}
