import { fileURLToPath } from "node:url";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

const server = process.env.HEXHOLD_SERVER ?? "http://127.0.0.1:8080";

export default defineConfig({
  // Relative addresses let a proxy serve the page under any path.
  base: "./",
  cacheDir: "../node_modules/.vite",
  plugins: [react()],
  build: {
    // The oldest browsers that work. README.md names them, and public/old-browser.js tells older ones.
    target: ["safari15.4", "ios15.4", "chrome108", "edge108", "firefox125"],
    // Nothing is inlined as a data: address, so a strict Content-Security-Policy holds.
    assetsInlineLimit: 0,
    rollupOptions: { input: ["index.html", "admin.html"].map((page) => fileURLToPath(new URL(page, import.meta.url))) },
  },
  server: { proxy: { "/ws": { target: server, ws: true }, "/api": server, "/healthz": server } },
});
