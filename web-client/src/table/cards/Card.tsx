import type { CSSProperties, ReactNode } from "react";
import { Icon } from "../../art/Icon";
import { capitalize } from "../../wording/shell";
import { useTable } from "../model/context";
import { goodLook } from "../model/looks";

/** A number on a card. CSS draws it, so it is not part of a button's name. Give it in a label or a description too. */
export function Count({ children }: { children: number | string }) {
  // The key restarts the animation whenever the count changes.
  return <span key={children} className="count" data-badge={children} />;
}

export function GoodCard({ good, empty, children }: { good: string; empty?: boolean; children?: ReactNode }) {
  const { name, art, color } = goodLook(good, useTable());
  return (
    <span className="card" data-empty={empty} style={{ "--face": color } as CSSProperties}>
      <Icon art={art} />
      <span className="card-name">{capitalize(name)}</span>
      {children}
    </span>
  );
}
