import { createContext, use, useEffect, useEffectEvent, useMemo, useState } from "react";
import { session, useMessage, useSessionField } from "../../net/useSession";
import type { GameHeading, ReviewView } from "../../protocol/generated";
import { addressInHash } from "../../routes/review";
import { useStore } from "../../store";
import { useStableCallback } from "../../ui/hooks/useStableCallback";
import { showToast } from "../../ui/toasts";
import { SharedReview } from "./sharedReview";
import { words } from "./wording";

export interface Together {
  shared: SharedReview;
  /** Whether the user takes part, or has asked to. */
  joined: boolean;
  /** Joins the review or starts it. Someone who has stepped away comes back. */
  join(): void;
  leave(): void;
  /** Call it when the user changes the position or the viewpoint. */
  moveOnMyOwn(): void;
}

export const TogetherContext = createContext<Together | undefined>(undefined);

export function useTogether(): Together {
  const together = use(TogetherContext);
  if (!together) throw new Error("No game is being reviewed here.");
  return together;
}

export const useSharedState = () => useStore(useTogether().shared.store);

/** Has the page enter a finished game's room, where it hears of a shared review. An upload has no room. */
function useRoomOf({ code, finished_at, uploaded, seat }: GameHeading, joined: boolean): boolean {
  const possible = finished_at !== undefined && !uploaded;
  // A stranger who only looks at the game stays unseen.
  const wanted = possible && (joined || seat !== undefined);
  useEffect(() => {
    if (!wanted) return;
    session.store.update({ reviewing: code });
    return () => session.store.update({ reviewing: undefined });
  }, [wanted, code]);
  return possible;
}

/** Connects a game's page to the table's review. `view` is what is on screen, and `show` changes that. */
export function useSharedReview(game: GameHeading, view: ReviewView, show: (view: ReviewView) => void): Together {
  const [asked, setJoined] = useState(addressInHash(location.hash)?.together ?? false);
  const joined = useRoomOf(game, asked) && asked;
  const showView = useStableCallback(show);
  const [shared] = useState(
    () =>
      new SharedReview({
        player: () => session.state.welcome?.player,
        send: (message) => session.state.connection === "online" && session.send(message),
        show: showView,
      }),
  );

  const { position, seat, tab } = view;
  useEffect(() => shared.onScreenChange({ position, seat, tab }), [shared, position, seat, tab]);

  // A `state` answers each `join` of the room, so it also follows a reconnect.
  useMessage("state", () => joined && shared.join());
  useEffect(() => {
    if (!joined) return;
    if (session.state.room?.code === game.code && session.state.game) shared.join();
    return () => shared.leave();
  }, [shared, joined, game.code]);

  useMessage("welcome", () => shared.onReconnect());
  useMessage("review_shown", (message) => shared.onShown(message));
  useMessage("review_pointed", (message) => shared.onPointed(message));
  useMessage("reviewers", (message) => {
    const before = shared.store.state.reviewers?.leader.player;
    shared.onReviewers(message);
    if (before === undefined || before === message.leader.player) return;
    // The leader may have left for a rematch, whose toast matters more.
    if (session.state.room?.rematch) return;
    showToast(shared.leads ? words.nowYouLead : words.nowLeads(message.leader.name));
  });
  useMessage("error", ({ code }) => {
    if (code === "rate_limited") shared.onRateLimited();
    if (code === "review_full") setJoined(false);
  });

  const joinError = useSessionField("joinError");
  const giveUp = useEffectEvent((reason: string) => {
    showToast(reason);
    setJoined(false);
  });
  useEffect(() => {
    if (joined && joinError) giveUp(joinError);
  }, [joined, joinError]);

  return useMemo(
    () => ({
      shared,
      joined,
      join: () => (joined ? shared.comeBack() : setJoined(true)),
      leave: () => setJoined(false),
      moveOnMyOwn: () => void (joined && shared.takeOwnView()),
    }),
    [shared, joined],
  );
}
