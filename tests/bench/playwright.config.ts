import { defineConfig } from "@playwright/test";
import browserTests from "../browser/playwright.config";

export default defineConfig({ ...browserTests, projects: undefined, testMatch: "*.bench.ts", workers: 1 });
