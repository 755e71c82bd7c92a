import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";
import { WAIT_LIMIT_MS } from "./support/until";

function find(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

const CHROMIUM = process.env.CHROMIUM ?? find("chromium", "chromium-browser", "google-chrome");
if (!CHROMIUM) throw new Error("Install Chromium, or set CHROMIUM to its path.");
/** The same engine with no windows around it, which needs less CPU. It can't notify, or install an app. */
const SHELL = process.env.CHROMIUM ?? find("chromium-headless-shell") ?? CHROMIUM;
const NEEDS_WHOLE_BROWSER = /notices\/|@Notifies/;

/** For each new window Chromium starts hidden pages and a spare process, which cost about a second of CPU. */
const UNUSED_FEATURES = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"];

/** Playwright disables these itself, but Chromium reads only the last `--disable-features`, which is ours. */
const PLAYWRIGHT_DISABLES = [
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "BoundaryEventDispatchTracksNodeRemoval",
  "DestroyProfileOnBrowserClose",
  "DialMediaRouteProvider",
  "GlobalMediaControls",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "OptimizationHints",
  "PaintHolding",
  "RenderDocument",
  "ThirdPartyStoragePartitioning",
  "Translate",
];

const launchOptions = {
  executablePath: CHROMIUM,
  // Browsers treat 127.0.0.1 as secure, which would hide the features that plain http on a LAN lacks.
  // No other name is found, so no test can reach a real push service.
  args: [
    "--host-resolver-rules=MAP lan.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    "--no-proxy-server",
    "--disable-gpu",
    `--disable-features=${[...UNUSED_FEATURES, ...PLAYWRIGHT_DISABLES].join()}`,
  ],
};

export default defineConfig({
  // Each test has its own server, port, database and browser profiles, so any two can run side by side.
  workers: 2,
  fullyParallel: true,
  reporter: "list",
  outputDir: join(tmpdir(), `hexhold-browser-tests-${process.env.TEST_RUN ?? "latest"}`),
  // The limits allow for a loaded machine. A test that passes never waits this long.
  timeout: 600_000,
  expect: { timeout: WAIT_LIMIT_MS },
  use: { actionTimeout: WAIT_LIMIT_MS, screenshot: "only-on-failure", launchOptions },
  projects: [
    {
      name: "shell",
      grepInvert: NEEDS_WHOLE_BROWSER,
      use: { launchOptions: { ...launchOptions, executablePath: SHELL } },
    },
    { name: "whole", grep: NEEDS_WHOLE_BROWSER },
  ],
});
