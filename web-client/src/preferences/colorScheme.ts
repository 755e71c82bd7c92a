import { preferences, watchPreferences } from "./preferences";

/** Sets `data-theme` on the root element to the player's choice of light or dark, or else to the system's. */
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
