import "../../../table/table.css";
import "../../../table/forms.css";
import "./position.css";
import { type ReactNode, useState } from "react";
import { Back } from "../../../art/glyphs";
import { reportHash } from "../../../routes/report";
import { Tray } from "../../../table/actions/ActionBar";
import { ActionsProvider } from "../../../table/actions/ActionsProvider";
import { Keyboard } from "../../../table/actions/Keyboard";
import { UndoButton } from "../../../table/actions/UndoButton";
import { Board } from "../../../table/board/Board";
import { LiveTableContext, type Pending, type TableCallbacks } from "../../../table/model/context";
import type { Table } from "../../../table/model/types";
import { Dock } from "../../../table/panels/Dock";
import { Log } from "../../../table/panels/Log";
import { Offers } from "../../../table/panels/Offers";
import { BankStock, Players } from "../../../table/panels/Players";
import { Prompt } from "../../../table/panels/Prompt";
import { SeaButtons } from "../../../table/panels/SeaButtons";
import { SidePanel } from "../../../table/panels/SidePanel";
import { LastRoll } from "../../../table/panels/TopBar";
import { Button, IconLink } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { useCompact } from "../../../ui/hooks/useMedia";
import { words as tableWords } from "../../../wording/table";
import { words } from "../wording";
import { useIsLong } from "./useIsLong";

const IDLE: TableCallbacks = { send() {}, undo() {}, explain() {}, point() {}, refuseOffers() {}, downloadRecord() {} };

interface PositionFrameProps {
  table: Table & { seat: number };
  callbacks?: Partial<TableCallbacks>;
  pending?: Pending;
  /** Takes the place of the game's own prompt. */
  title?: string;
  /** The button at the end of the top bar. */
  tool: ReactNode;
  /** They are drawn on the board, and a large map is zoomed to the places `inView`. */
  marks: ReactNode;
  inView: readonly string[];
  /** What the coach says. */
  note: ReactNode;
  /** Takes the place of the hand and the game's buttons. */
  dock?: ReactNode;
}

/** Lays out a past position as the table does a live one, so that every game's spots, buttons and forms work in it. */
export function PositionFrame({
  table,
  callbacks,
  pending,
  title,
  tool,
  marks,
  inView,
  note,
  dock,
}: PositionFrameProps) {
  const { variant, room, seat, seq } = table;
  const { Status } = variant;
  const compact = useCompact();
  const [asked, setAsked] = useState<string>();
  const [page, setPage] = useState<"log" | "players">();
  const [noteRef, isLong] = useIsLong();

  return (
    <LiveTableContext value={table}>
      <main
        className="table coach sea"
        style={variant.theme}
        data-seq={seq}
        data-game={room.variant}
        data-acting={!dock}
        data-long-note={isLong}
      >
        {/* What the player has begun is dropped when the coach takes the dock. */}
        <ActionsProvider key={dock ? "reading" : "acting"} callbacks={{ ...IDLE, ...callbacks }} pending={pending}>
          <header className="table-top">
            <IconLink art={Back} label={words.toReport} href={reportHash(room.code, seat)} />
            <Prompt asked={asked} instead={title} />
            <LastRoll />
            {tool}
          </header>
          {Status && (
            <div className="status">
              <Status />
            </div>
          )}
          <div className="stage">
            <Board tools={!dock && <UndoButton labelled={!compact} />} onAsk={setAsked} inView={inView}>
              {marks}
            </Board>
            {compact && <SeaButtons openLog={() => setPage("log")} chat={null} />}
          </div>
          <div className="strip">
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long note scrolls */}
            <section ref={noteRef} className="coach-note paper" aria-label={words.coach} tabIndex={0}>
              <div role="status">{note}</div>
            </section>
            {!dock && <Tray />}
          </div>
          {dock ? (
            <div className="dock" data-playing>
              {dock}
            </div>
          ) : (
            <Dock offers={compact && <Offers />} />
          )}
          <aside className="side">
            <Players />
            {compact ? (
              <Button
                className="players-button"
                aria-label={tableWords.morePlayers}
                onClick={() => setPage("players")}
              />
            ) : (
              <>
                <BankStock />
                <Offers />
                <SidePanel />
                <div className="side-log paper">
                  <Log />
                </div>
              </>
            )}
          </aside>
          {page && (
            <Dialog
              title={page === "log" ? tableWords.log : tableWords.morePlayers}
              prose={page === "players"}
              onClose={() => setPage(undefined)}
            >
              {page === "log" ? (
                <Log />
              ) : (
                <>
                  <Players />
                  <BankStock />
                </>
              )}
            </Dialog>
          )}
          {!dock && <Keyboard />}
        </ActionsProvider>
      </main>
    </LiveTableContext>
  );
}
