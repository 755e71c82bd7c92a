import type { ReactNode } from "react";
import { Logo } from "../art/Logo";
import { words } from "../wording/shell";

/** A screen that shows only the logo and one message or form. */
export function CenteredScreen({ children }: { children: ReactNode }) {
  return (
    <main className="sea centred">
      <Logo />
      {children}
    </main>
  );
}

export function Waiting() {
  return (
    <CenteredScreen>
      <p className="tagline">{words.connecting}</p>
    </CenteredScreen>
  );
}
