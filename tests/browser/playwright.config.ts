import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

function chromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = ["chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  const found = process.env.CHROMIUM ?? onPath;
  if (!found) throw new Error("Install Chromium, or set CHROMIUM to its path.");
  return found;
}

export default defineConfig({
  workers: 1,
  reporter: "list",
  outputDir: join(tmpdir(), `hexhold-browser-tests-${process.env.TEST_RUN ?? "latest"}`),
  // Generous, for a loaded machine: a test that passes never waits this long.
  timeout: 600_000,
  expect: { timeout: 45_000 },
  use: {
    actionTimeout: 45_000,
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: chromium(),
      // 127.0.0.1 counts as secure, and would hide what plain http on a LAN lacks.
      args: ["--host-resolver-rules=MAP lan.test 127.0.0.1", "--no-proxy-server", "--disable-gpu"],
    },
  },
});
