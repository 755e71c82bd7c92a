import "./table.css";
import "./parts.css";
import "./forms.css";
import { use, useMemo } from "react";
import type { Game, Room } from "../protocol/types";
import { ChatPanel, TableNotices } from "../social";
import { useCompact } from "../ui/useMedia";
import { loadVariant } from "../variants/registry";
import { Tray } from "./actions/ActionBar";
import { ActionsProvider } from "./actions/ActionsProvider";
import { Keyboard } from "./actions/Keyboard";
import { UndoButton } from "./actions/UndoButton";
import { useAlerts } from "./alerts/useAlerts";
import { Board } from "./board/Board";
import { Flights } from "./cards/Flights";
import { Ending } from "./ending/Ending";
import { type Table, TableContext } from "./model/context";
import { Dock } from "./panels/Dock";
import { Hint } from "./panels/Hint";
import { Announcer, Log, Ticker } from "./panels/Log";
import { Offers, offersInSight } from "./panels/Offers";
import { BankStock, Players } from "./panels/Players";
import { TopBar } from "./panels/TopBar";

export function TableScreen({ room, game }: { room: Room; game: Game }) {
  const variant = use(loadVariant(room.variant));
  const compact = useCompact();
  const table = useMemo((): Table => {
    const { seat, view } = game;
    const mine = seat === null ? {} : { me: view.players[seat], hand: view.hands[seat] ?? undefined };
    // The server refuses every move in a pause, though it leaves them listed.
    const paused = room.paused_by !== undefined && { legal: [], canUndo: false };
    return { ...game, ...mine, ...paused, room, variant };
  }, [game, room, variant]);
  const { Status, Panel } = variant;
  // On a phone an offer takes its height from the board, so what is less urgent gives way.
  const crowded = compact && offersInSight(table).length > 0;
  useAlerts(table);

  return (
    <TableContext value={table}>
      <main className="table sea" style={variant.theme} data-seq={game.seq}>
        <ActionsProvider>
          <TopBar compact={compact} />
          <div className="stage">
            <TableNotices />
            <div className="status">{Status && <Status />}</div>
            {!(crowded && Status) && <Hint />}
            <Board tools={<UndoButton labelled={!compact} />} />
            {compact && <Offers />}
            <Tray />
            {compact && !crowded && <Ticker />}
          </div>
          <Dock />
          <aside className="side">
            <Players />
            {!compact && (
              <>
                <BankStock />
                <Offers />
                {Panel && (
                  // biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard
                  <section className="side-panel paper" aria-label={Panel.name} tabIndex={0}>
                    <h2>{Panel.name}</h2>
                    <Panel.Body />
                  </section>
                )}
                <div className="side-log paper">
                  <Log />
                </div>
                <ChatPanel />
              </>
            )}
          </aside>
          <Flights />
          <Announcer />
          <Keyboard />
          {game.view.outcome && <Ending outcome={game.view.outcome} />}
        </ActionsProvider>
      </main>
    </TableContext>
  );
}
