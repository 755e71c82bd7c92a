import "./table.css";
import "./parts.css";
import "./forms.css";
import { type ComponentType, useState } from "react";
import type { GameInfo, Pointer } from "../protocol/types";
import { useCompact } from "../ui/useMedia";
import { Tray } from "./actions/ActionBar";
import { ActionsProvider } from "./actions/ActionsProvider";
import { Keyboard } from "./actions/Keyboard";
import { UndoButton } from "./actions/UndoButton";
import { useAlerts } from "./alerts/useAlerts";
import { Board } from "./board/Board";
import { Pointers } from "./board/Pointers";
import { Flights } from "./cards/Flights";
import { Ending } from "./ending/Ending";
import { Menu } from "./menu/Menu";
import type { Pending, TableCallbacks } from "./model/context";
import { TableContext } from "./model/context";
import { offersInSight, ROOM_FOR_OFFERS } from "./model/offers";
import type { Table } from "./model/types";
import { Dock } from "./panels/Dock";
import { Hint } from "./panels/Hint";
import { Announcer, Log, Ticker } from "./panels/Log";
import { OfferRows, Offers } from "./panels/Offers";
import { BankStock, Players } from "./panels/Players";
import { Prompt } from "./panels/Prompt";
import { TopBar } from "./panels/TopBar";

/** The parts of the screen that belong to the room and not to the game. The table only gives each its place. */
export interface TableSlots {
  Clock: ComponentType;
  Notices: ComponentType;
  ChatPanel: ComponentType;
  /** Replaces the chat panel on a small screen. */
  ChatButton: ComponentType;
  MenuItems: ComponentType<{ close(): void }>;
  Rematch: ComponentType;
}

interface TableScreenProps {
  table: Table;
  /** The game's entry in the server's catalog, for the rules page. */
  game: GameInfo | undefined;
  pointers?: readonly Pointer[];
  pending?: Pending;
  callbacks: TableCallbacks;
  slots: TableSlots;
}

/** Lays out a game that is being played. It knows nothing of the server: data comes in, and callbacks go out. */
export function TableScreen({ table, game, pointers, pending, callbacks, slots }: TableScreenProps) {
  const { variant, view, seq } = table;
  const compact = useCompact();
  const { Status, Panel } = variant;
  const [asked, setAsked] = useState<string>();
  const offers = offersInSight(table).length;
  const manyOffers = offers > (compact ? 1 : ROOM_FOR_OFFERS);
  // On a phone an offer takes height from the board, so less urgent parts are hidden.
  const crowded = compact && offers > 0;
  useAlerts(table);

  return (
    <TableContext value={table}>
      <main className="table sea" style={variant.theme} data-seq={seq}>
        <ActionsProvider callbacks={callbacks} pending={pending}>
          <TopBar compact={compact} prompt={<Prompt asked={asked} />} clock={<slots.Clock />}>
            {compact && <slots.ChatButton />}
            <Menu compact={compact} game={game} MoreItems={slots.MenuItems} />
          </TopBar>
          <div className="stage">
            <slots.Notices />
            <div className="status">{Status && <Status />}</div>
            {!(crowded && Status) && !manyOffers && <Hint />}
            <Board tools={<UndoButton labelled={!compact} />} onAsk={setAsked}>
              <Pointers pointers={pointers} />
            </Board>
            {manyOffers ? <OfferRows /> : compact && <Offers />}
            <Tray />
            {compact && !crowded && <Ticker />}
          </div>
          <Dock />
          <aside className="side">
            <Players />
            {!compact && (
              <>
                <BankStock />
                {!manyOffers && <Offers />}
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
                <slots.ChatPanel />
              </>
            )}
          </aside>
          <Flights />
          <Announcer />
          <Keyboard />
          {view.outcome && <Ending outcome={view.outcome} rematch={<slots.Rematch />} />}
        </ActionsProvider>
      </main>
    </TableContext>
  );
}
