import { Undo } from "../../art/glyphs";
import { Icon } from "../../art/Icon";
import { session, useMessage } from "../../net/useSession";
import { Button, IconButton } from "../../ui/Button";
import { keyName, useShortcuts } from "../../ui/useShortcut";
import { words } from "../../wording/table";
import { nameOf, useTable } from "../model/context";
import { KEYS } from "./Keyboard";

/** Takes my last move back while the server allows it, and tells me when someone else has done so. */
export function UndoButton({ labelled }: { labelled: boolean }) {
  const table = useTable();
  const undo = () => (table.canUndo ? session.undo() : session.tell(words.nothingToUndo));
  useShortcuts({ [KEYS.undo]: undo, "Control+z": undo });
  useMessage("update", ({ undone }) => {
    if (undone !== undefined && undone !== table.seat) session.tell(words.tookBack(nameOf(undone, table)));
  });

  if (!table.canUndo) return null;
  if (!labelled) return <IconButton art={Undo} label={words.undo} onClick={undo} />;
  return (
    <Button aria-keyshortcuts={keyName(KEYS.undo)} onClick={undo}>
      <Icon art={Undo} /> {words.undo}
    </Button>
  );
}
