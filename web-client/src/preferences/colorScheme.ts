import { preferences, watchPreferences } from "./preferences";

/** Keeps `data-theme` on the root true to the player's choice, or else to the system's. */
export function followColorScheme() {
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

  function apply() {
    const { theme } = preferences();
    const system = systemIsDark.matches ? "dark" : "light";
    document.documentElement.dataset.theme = theme === "system" ? system : theme;
  }

  apply();
  watchPreferences(apply);
  systemIsDark.addEventListener("change", apply);
}
