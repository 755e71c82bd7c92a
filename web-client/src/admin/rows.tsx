/** The parts that the rows of the three lists share. */
import type { ReactNode } from "react";

/** A row: what it is about, and its buttons as children. */
export function Row({ title, facts, children }: { title: ReactNode; facts: ReactNode; children: ReactNode }) {
  return (
    <li>
      <div>
        <h3>{title}</h3>
        {facts}
      </div>
      {children}
    </li>
  );
}

/** Ends a line of facts, while somebody is connected. */
export function Online({ children }: { children: ReactNode }) {
  return (
    <>
      {" · "}
      <b className="admin-online">{children}</b>
    </>
  );
}
