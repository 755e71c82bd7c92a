import { useEffect, useRef } from "react";
import { words } from "../wording/table";
import { notify } from "./notifications";
import { preferences } from "./preferences";
import { SOUNDS } from "./sounds";
import { playSound } from "./speaker";

function dressTab(title: string, icon: string) {
  document.title = title;
  document.querySelector("link[rel=icon]")?.setAttribute("href", icon);
}

/** Tells a player who may be looking elsewhere that the game waits for them. */
export function useTurnAlert(mine: boolean) {
  const wasMine = useRef(mine);

  useEffect(() => {
    const news = mine && !wasMine.current;
    wasMine.current = mine;
    if (!mine) return;
    dressTab(words.yourMove, "your-move.svg");
    if (news) playSound(SOUNDS.turn, { urgent: true });
    const unseen = news && preferences().notifications && !document.hasFocus();
    const takeBack = unseen ? notify(words.yourMove, words.tableWaits) : undefined;
    return () => {
      dressTab(words.title, "favicon.svg");
      takeBack?.();
    };
  }, [mine]);
}
