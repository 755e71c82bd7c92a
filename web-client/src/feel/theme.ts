/** Keeps the page in the theme that the player chose, or else the system's. `index.html` runs it. */
import { preferences, watchPreferences } from "./preferences";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

function apply() {
  const { theme } = preferences();
  const system = systemIsDark.matches ? "dark" : "light";
  document.documentElement.dataset.theme = theme === "system" ? system : theme;
}

apply();
watchPreferences(apply);
systemIsDark.addEventListener("change", apply);
