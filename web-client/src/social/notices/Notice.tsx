import type { ReactNode } from "react";

/** A line at the foot of the board, with its buttons as children. */
export function Notice({ text, children }: { text: ReactNode; children?: ReactNode }) {
  return (
    <div className="table-notice paper">
      <p>{text}</p>
      {children}
    </div>
  );
}
