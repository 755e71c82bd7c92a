import "./table.css";
import "./parts.css";
import { use, useMemo } from "react";
import type { Game, Room } from "../protocol/types";
import { useCompact } from "../ui/useCompact";
import { loadVariant } from "../variants/registry";
import { Acting } from "./Acting";
import { Tray } from "./ActionBar";
import { Board } from "./Board";
import { Dock } from "./Dock";
import { Ending } from "./Ending";
import { Flights } from "./Flights";
import { Log, Ticker } from "./Log";
import { Offers } from "./Offers";
import { BankStock, Players } from "./Players";
import { TopBar } from "./TopBar";
import { type Table, TableContext } from "./table";

export function TableScreen({ room, game }: { room: Room; game: Game }) {
  const variant = use(loadVariant(room.variant));
  const compact = useCompact();
  const table = useMemo((): Table => {
    const { seat, view } = game;
    const mine = seat === null ? {} : { me: view.players[seat], hand: view.hands[seat] ?? undefined };
    return { ...game, ...mine, room, variant };
  }, [game, room, variant]);
  const { Status, Panel } = variant;

  return (
    <TableContext value={table}>
      <main className="table sea" style={variant.mood} data-seq={game.seq}>
        <Acting>
          <TopBar compact={compact} />
          <div className="stage">
            <div className="status">{Status && <Status />}</div>
            <Board />
            {compact && <Offers />}
            <Tray />
            {compact && game.view.offers.length === 0 && <Ticker />}
          </div>
          <Dock />
          <aside className="side">
            <Players />
            {!compact && (
              <>
                <BankStock />
                <Offers />
                {Panel && (
                  <section className="side-panel paper" aria-label={Panel.name}>
                    <h2>{Panel.name}</h2>
                    <Panel.Body />
                  </section>
                )}
                <div className="side-log paper">
                  <Log />
                </div>
              </>
            )}
          </aside>
          <Flights />
          {game.view.outcome && <Ending outcome={game.view.outcome} />}
        </Acting>
      </main>
    </TableContext>
  );
}
