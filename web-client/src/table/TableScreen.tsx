import "./table.css";
import "./parts.css";
import "./forms.css";
import { type ComponentType, type ReactNode, useCallback, useState } from "react";
import type { GameInfo, Outcome, Pointer } from "../protocol/types";
import { Button } from "../ui/Button";
import { useAfterPaint } from "../ui/hooks/useAfterPaint";
import { useCompact } from "../ui/hooks/useMedia";
import { words } from "../wording/table";
import { ActionsProvider } from "./actions/ActionsProvider";
import { Keyboard } from "./actions/Keyboard";
import { UndoButton } from "./actions/UndoButton";
import { Alerts } from "./alerts/Alerts";
import { Board } from "./board/Board";
import { Pointers } from "./board/Pointers";
import { Flights } from "./cards/Flights";
import { Ending } from "./ending/Ending";
import { Menu, type MenuPage } from "./menu/Menu";
import type { Pending, TableCallbacks } from "./model/context";
import { LiveTableContext, useTable } from "./model/context";
import type { Table } from "./model/types";
import { Dock } from "./panels/Dock";
import { Announcer, Log, Ticker } from "./panels/Log";
import { Offers } from "./panels/Offers";
import { BankStock, Players } from "./panels/Players";
import { Prompt } from "./panels/Prompt";
import { SeaButtons } from "./panels/SeaButtons";
import { SidePanel } from "./panels/SidePanel";
import { Strip } from "./panels/Strip";
import { LastRoll, TopBar } from "./panels/TopBar";

/** The parts of the screen that belong to the room and not to the game. The table only gives each its place. */
export interface TableSlots {
  Clock: ComponentType;
  Notices: ComponentType;
  /** Says that the player need not stay. It has the strip while there is nothing else to tell. */
  MayLeave: ComponentType;
  ChatPanel: ComponentType;
  /** Replaces the chat panel on a small screen. */
  ChatButton: ComponentType;
  MenuItems: ComponentType<{ close(): void }>;
  /** More buttons on the page of settings. */
  MoreSettings: ComponentType;
  /** Goes under the end screen's standings. */
  AfterResult: ComponentType;
  Rematch: ComponentType;
  /** Leads into the review that the table shares. With `onlyIfLed`, it does not offer to start one. */
  ReviewTogether: ComponentType<{ onlyIfLed?: boolean }>;
  /** The end screen's talking points. */
  Summary: ComponentType<{ outcome: Outcome }>;
}

/** Earlier moves that are being shown. The hand and the buttons stay in the present, so that the player can act. */
export interface TablePlayback {
  /** The position to draw. It is left out until there is one. */
  past?: Table;
  /** Takes the prompt's place. */
  title: string;
  controls: ReactNode;
}

/** Its children draw the past while there is one to show, and otherwise the present. */
function Shown({ past, children }: { past: Table | undefined; children: ReactNode }) {
  const present = useTable();
  return <LiveTableContext value={past ?? present}>{children}</LiveTableContext>;
}

interface TableScreenProps {
  table: Table;
  /** The game's entry in the server's catalog, for the rules page. */
  game: GameInfo | undefined;
  pointers?: readonly Pointer[];
  pending?: Pending;
  playback?: TablePlayback;
  callbacks: TableCallbacks;
  slots: TableSlots;
}

/** Lays out a game that is being played. It knows nothing of the server: data comes in, and callbacks go out. */
export function TableScreen({ table, game, pointers, pending, playback, callbacks, slots }: TableScreenProps) {
  const { variant, view, seq } = table;
  const compact = useCompact();
  const { Status } = variant;
  const [asked, setAsked] = useState<string>();
  const [page, setPage] = useState<MenuPage>();
  const openLog = useCallback(() => setPage("log"), []);
  const past = playback?.past;
  const endIsDrawn = useAfterPaint(view.outcome !== undefined);

  return (
    <LiveTableContext value={table}>
      <main className="table sea" style={variant.theme} data-seq={seq} data-game={table.room.variant}>
        <ActionsProvider callbacks={callbacks} pending={pending}>
          <TopBar
            compact={compact}
            prompt={<Prompt asked={asked} instead={past && playback.title} />}
            dice={
              <Shown past={past}>
                <LastRoll />
              </Shown>
            }
            clock={<slots.Clock />}
          >
            <Menu
              compact={compact}
              game={game}
              page={page}
              open={setPage}
              MoreItems={slots.MenuItems}
              moreSettings={<slots.MoreSettings />}
            />
          </TopBar>
          <Shown past={past}>
            {Status && (
              <div className="status">
                <Status />
              </div>
            )}
            <div className="stage">
              <Board tools={<UndoButton labelled={!compact} />} onAsk={setAsked}>
                <Pointers pointers={pointers} />
              </Board>
              {compact && <SeaButtons openLog={openLog} chat={<slots.ChatButton />} />}
            </div>
          </Shown>
          <Strip notices={<slots.Notices />}>
            {playback?.controls}
            <slots.MayLeave />
            {compact && <Ticker onTap={openLog} />}
          </Strip>
          <Dock offers={compact && <Offers />} />
          <aside className="side">
            <Shown past={past}>
              <Players />
            </Shown>
            {compact ? (
              <Button className="players-button" aria-label={words.morePlayers} onClick={() => setPage("players")} />
            ) : (
              <>
                <Shown past={past}>
                  <BankStock />
                </Shown>
                <Offers />
                <Shown past={past}>
                  <SidePanel />
                </Shown>
                <div className="side-log paper">
                  <Log />
                </div>
                <slots.ChatPanel />
              </>
            )}
          </aside>
          <Shown past={past}>
            <Flights />
          </Shown>
          <Announcer />
          <Alerts />
          <Keyboard />
          {endIsDrawn && view.outcome && !playback && (
            <Ending
              outcome={view.outcome}
              summary={<slots.Summary outcome={view.outcome} />}
              afterResult={<slots.AfterResult />}
              rematch={<slots.Rematch />}
              ReviewTogether={slots.ReviewTogether}
            />
          )}
        </ActionsProvider>
      </main>
    </LiveTableContext>
  );
}
