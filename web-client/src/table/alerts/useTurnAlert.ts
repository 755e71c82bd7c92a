import { useEffect, useRef } from "react";
import { notify } from "../../browser/notifications";
import { preferences } from "../../preferences/preferences";
import { playSound } from "../../sound/playback";
import { SOUNDS } from "../../sound/sounds";
import { words } from "../../wording/table";

function setTabTitleAndIcon(title: string, icon: string) {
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
    setTabTitleAndIcon(words.yourMove, "your-move.svg");
    if (news) playSound(SOUNDS.turn, { urgent: true });
    const unseen = news && preferences().notifications && !document.hasFocus();
    const takeBack = unseen ? notify(words.yourMove, words.tableWaits) : undefined;
    return () => {
      setTabTitleAndIcon(words.title, "favicon.svg");
      takeBack?.();
    };
  }, [mine]);
}
