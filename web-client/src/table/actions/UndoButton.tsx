import { Undo } from "../../art/glyphs";
import { Icon } from "../../art/Icon";
import { Button, IconButton } from "../../ui/Button";
import { showToast } from "../../ui/toasts";
import { keyName, useShortcuts } from "../../ui/useShortcut";
import { words } from "../../wording/table";
import { useActions, useTable } from "../model/context";
import { KEYS } from "./Keyboard";

/** Takes the player's last move back. It is shown only while the server allows that. */
export function UndoButton({ labelled }: { labelled: boolean }) {
  const table = useTable();
  const actions = useActions();
  const undo = () => (table.canUndo ? actions.undo() : showToast(words.nothingToUndo));
  useShortcuts({ [KEYS.undo]: undo, "Control+z": undo });

  if (!table.canUndo) return null;
  if (!labelled) return <IconButton art={Undo} label={words.undo} onClick={undo} />;
  return (
    <Button aria-keyshortcuts={keyName(KEYS.undo)} onClick={undo}>
      <Icon art={Undo} /> {words.undo}
    </Button>
  );
}
