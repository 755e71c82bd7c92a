import type { ReactNode } from "react";

/** A chart under its heading, with a line on how to read it. */
export function Figure({ title, help, children }: { title: string; help?: string; children: ReactNode }) {
  return (
    <section className="analysis-figure" aria-label={title}>
      <h2>{title}</h2>
      {children}
      {help && <p className="hint">{help}</p>}
    </section>
  );
}
