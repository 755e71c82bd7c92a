/** What holds on every screen, before anything is drawn. `index.html` runs it. */
import { watchInput } from "../ui/focus";
import { preferences, watchPreferences } from "./preferences";
import { awaitPermissionToSound } from "./speaker";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

function applyTheme() {
  const { theme } = preferences();
  const system = systemIsDark.matches ? "dark" : "light";
  document.documentElement.dataset.theme = theme === "system" ? system : theme;
}

applyTheme();
watchPreferences(applyTheme);
systemIsDark.addEventListener("change", applyTheme);
awaitPermissionToSound();
watchInput();
