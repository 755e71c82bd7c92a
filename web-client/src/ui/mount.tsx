import { type ReactNode, StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { followTheme } from "../feel/theme";
import { language } from "../wording/language";
import { Boundary } from "./Boundary";

/** Shows a page, in the reader's language and theme. */
export function mount(page: ReactNode) {
  document.documentElement.lang = language;
  followTheme();

  const root = document.getElementById("root");
  if (!root) throw new Error("The page has no #root.");
  createRoot(root).render(
    <StrictMode>
      <Boundary>{page}</Boundary>
    </StrictMode>,
  );
}
