import { type ReactNode, useRef, useState } from "react";
import { Lines } from "../../art/glyphs";
import { IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { words } from "../../wording/table";
import { useActions, useTable } from "../model/context";
import { useClearOfMessages } from "./useClearOfMessages";

function PanelButton() {
  const { Panel } = useTable().variant;
  const [open, setOpen] = useState(false);
  const { focus } = useActions();
  // The panel covers the board, so it gives way to a move that is begun in it.
  const [focusSeen, setFocusSeen] = useState(focus);
  if (focus !== focusSeen) {
    setFocusSeen(focus);
    if (focus) setOpen(false);
  }
  const corner = useRef<HTMLDivElement>(null);
  useClearOfMessages(corner);
  if (!Panel) return null;
  return (
    <div ref={corner} className="sea-corner" data-corner="bottom right">
      <IconButton tone="glass" art={Panel.art} label={Panel.name} onClick={() => setOpen(true)} />
      {open && (
        <Dialog sheet prose title={Panel.name} onClose={() => setOpen(false)}>
          <Panel.Body />
        </Dialog>
      )}
    </div>
  );
}

/** On a phone, the panels of the side column are behind buttons in the corners that the island leaves free. */
export function SeaButtons({ openLog, chat }: { openLog(): void; chat: ReactNode }) {
  return (
    <>
      <div className="sea-corner" data-corner="top left">
        <IconButton tone="glass" art={Lines} label={words.log} onClick={openLog} />
      </div>
      <div className="sea-corner" data-corner="top right">
        {chat}
      </div>
      <PanelButton />
    </>
  );
}
