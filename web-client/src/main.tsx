import "./theme.css";
import "./ui/ui.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./App";
import { Boundary } from "./ui/Boundary";
import { Notices } from "./ui/Notices";
import { language } from "./wording/language";

document.documentElement.lang = language;

const root = document.getElementById("root");
if (!root) throw new Error("The page has no #root.");

createRoot(root).render(
  <StrictMode>
    <Boundary>
      <App />
      <Notices />
    </Boundary>
  </StrictMode>,
);
