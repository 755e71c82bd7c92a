import { type ReactNode, StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { followColorScheme } from "../preferences/colorScheme";
import { language } from "../wording/language";
import { ErrorBoundary } from "./ErrorBoundary";

/** Shows a page, in the reader's language and theme. */
export function mount(page: ReactNode) {
  document.documentElement.lang = language;
  followColorScheme();

  const root = document.getElementById("root");
  if (!root) throw new Error("The page has no #root.");
  createRoot(root).render(
    <StrictMode>
      <ErrorBoundary>{page}</ErrorBoundary>
    </StrictMode>,
  );
}
