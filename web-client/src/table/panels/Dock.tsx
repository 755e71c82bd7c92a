import "./dock.css";
import type { ReactNode } from "react";
import { words } from "../../wording/table";
import { ActionBar } from "../actions/ActionBar";
import { Hand } from "../cards/Hand";
import { useTable } from "../model/context";

/** The hand and the buttons. On a phone the `offers` lie over the buttons. */
export function Dock({ offers }: { offers: ReactNode }) {
  const { hand, me, view } = useTable();
  if (view.outcome) return null;
  const playing = hand !== undefined && !me?.out;
  return (
    <div className="dock" data-playing={playing}>
      {playing ? (
        <>
          <Hand hand={hand} />
          <ActionBar />
        </>
      ) : (
        <p className="watching paper">{words.watching}</p>
      )}
      {offers && <div className="dock-offers">{offers}</div>}
    </div>
  );
}
