import { useState } from "react";
import type { GameHeading } from "../../protocol/generated";
import { useStableCallback } from "../../ui/hooks/useStableCallback";
import type { TabChoice } from "../replay/Tabs";
import type { Viewpoint } from "../replay/TopBar";
import type { Playhead } from "../replay/usePlayhead";
import { type Together, useSharedReview } from "./useTogether";

interface SharedControls {
  playhead: Playhead;
  viewpoint: Viewpoint;
  tab: TabChoice;
  together: Together;
}

/** Lets a leader work the page's controls, and returns controls for the user, which tell the review of their use. */
export function useSharedControls(game: GameHeading, playhead: Playhead, viewpoint: Viewpoint): SharedControls {
  const [tab, setTab] = useState<string>();
  const together = useSharedReview(game, { position: playhead.position, seat: viewpoint.seat, tab }, (view) => {
    playhead.goTo(view.position);
    viewpoint.choose(view.seat);
    if (view.tab) setTab(view.tab);
  });

  const goTo = useStableCallback((position: number) => {
    if (position !== playhead.position) together.moveOnMyOwn();
    playhead.goTo(position);
  });

  function togglePlay() {
    together.moveOnMyOwn();
    playhead.togglePlay();
  }

  function chooseSeat(seat: number | undefined) {
    if (seat !== viewpoint.seat) together.moveOnMyOwn();
    viewpoint.choose(seat);
  }

  function chooseTab(id: string) {
    together.shared.takeOwnTab();
    setTab(id);
  }

  return {
    playhead: { ...playhead, goTo, togglePlay },
    viewpoint: { ...viewpoint, choose: chooseSeat },
    tab: { chosen: tab, choose: chooseTab },
    together,
  };
}
