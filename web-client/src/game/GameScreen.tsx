import { useMemo } from "react";
import { MayLeave } from "../daily/MayLeave";
import { Playback } from "../daily/onDemand";
import { type CatchUp, PlayAgainContext, useCatchUp } from "../daily/playback/useCatchUp";
import { IdentityButton } from "../identity/IdentityButton";
import { PersonalLinkOffer } from "../identity/PersonalLinkOffer";
import { LeagueLink } from "../leagues/LeagueLink";
import { download } from "../net/api";
import type { SessionState } from "../net/session/state";
import { session, useGameInfo, useMessage, useSession } from "../net/useSession";
import { NoticesButton } from "../notices/NoticesButton";
import type { Game, Room } from "../protocol/types";
import { Summary } from "../review/summary/Summary";
import { TogetherLink } from "../review/together/TogetherLink";
import { ChatButton, ChatPanel, Clock, Rematch, TableMenuItems, TableNotices } from "../social";
import type { Pending, TableCallbacks } from "../table/model/context";
import { nameOf } from "../table/model/queries";
import type { Table, Variant } from "../table/model/types";
import { type TablePlayback, TableScreen, type TableSlots } from "../table/TableScreen";
import { showToast } from "../ui/toasts";
import { useVariant } from "../variants/registry";
import { words as daily } from "../wording/daily";
import { words } from "../wording/table";

function MoreSettings() {
  return (
    <>
      <NoticesButton />
      <IdentityButton />
    </>
  );
}

function AfterResult() {
  return (
    <>
      <LeagueLink />
      <PersonalLinkOffer />
    </>
  );
}

const SLOTS: TableSlots = {
  Clock,
  Notices: TableNotices,
  MayLeave,
  ChatPanel,
  ChatButton,
  MenuItems: TableMenuItems,
  MoreSettings,
  AfterResult,
  Rematch,
  ReviewTogether: TogetherLink,
  Summary,
};

function tableOf(room: Room, game: Game, variant: Variant): Table {
  const { seat, view } = game;
  const mine = seat === null ? {} : { me: view.players[seat], hand: view.hands[seat] ?? undefined };
  // The server refuses every move during a pause, although it still lists them.
  const paused = room.paused_by !== undefined && { paused: true, legal: [], canUndo: false };
  return { ...game, ...mine, ...paused, room, variant };
}

function pendingOf({ pending, connection }: SessionState): Pending | undefined {
  if (!pending) return undefined;
  const moves = pending.type === "move" ? [pending.move] : pending.type === "move_batch" ? pending.moves : [];
  return { moves, offline: connection !== "online" };
}

function callbacksFor({ code }: Room): TableCallbacks {
  return {
    send: (move, ...more) => session.play.move(move, ...more),
    sendAutomatically: (move) => session.play.moveAutomatically(move),
    undo: () => session.play.undo(),
    explain: (type) => session.play.explain(type),
    point: (place) => session.send({ type: "point", place }),
    refuseOffers: (seat, refuse) => session.send({ type: "refuse_offers", seat, refuse }),
    considerOffer: (offer) => session.send({ type: "consider_offer", offer }),
    skipBuilding: (skip) => session.send({ type: "skip_building", skip }),
    loadEarlierLog: () => session.play.loadEarlierLog(),
    downloadRecord: () => download(code, "json"),
  };
}

function playbackOf({ run, past, unattended, show, finish }: CatchUp): TablePlayback | undefined {
  if (!run) return undefined;
  return {
    past,
    title: run.seen === undefined ? daily.playback.lastRound : daily.playback.sinceMyMove,
    controls: <Playback key={`${run.seq} ${run.seen}`} run={run} unattended={unattended} show={show} close={finish} />,
  };
}

/** Connects the table to the session. */
export function GameScreen({ room, game }: { room: Room; game: Game }) {
  const variant = useVariant(room.variant, game.view);
  const live = useMemo(() => tableOf(room, game, variant), [room, game, variant]);
  const catchUp = useCatchUp(live);
  const { isBehind, caughtUpAt } = catchUp;
  // Moves that have been played back are not animated a second time.
  const table = useMemo(
    () => ({ ...live, isBehind, joinedAt: Math.max(live.joinedAt, caughtUpAt) }),
    [live, isBehind, caughtUpAt],
  );
  const info = useGameInfo(room.variant);
  const state = useSession();

  useMessage("update", ({ undone }) => {
    if (undone !== undefined && undone !== table.seat) showToast(words.tookBack(nameOf(undone, table)));
  });

  return (
    <PlayAgainContext value={catchUp.playAgain}>
      <TableScreen
        table={table}
        game={info}
        pointers={state.pointers}
        pending={pendingOf(state)}
        callbacks={callbacksFor(room)}
        playback={playbackOf(catchUp)}
        slots={SLOTS}
      />
    </PlayAgainContext>
  );
}
