import { type ReactNode, useState } from "react";
import { Forward } from "../art/glyphs";
import { Icon } from "../art/Icon";
import { useCompact } from "../ui/hooks/useMedia";

/** A card of the lobby that starts folded on a phone. `summary` says what is in it meanwhile. */
export function Fold({ title, summary, children }: { title: string; summary?: string; children: ReactNode }) {
  const [startsOpen] = useState(!useCompact());
  return (
    <details className="paper fold" open={startsOpen}>
      <summary>
        <div>
          <h2>{title}</h2>
          {summary && <p className="hint">{summary}</p>}
        </div>
        <Icon art={Forward} />
      </summary>
      <div className="fold-body">{children}</div>
    </details>
  );
}
