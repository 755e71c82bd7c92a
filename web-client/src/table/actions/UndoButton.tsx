import { Cross, Undo } from "../../art/glyphs";
import { Icon } from "../../art/Icon";
import { Button, IconButton } from "../../ui/Button";
import { keyName, useShortcuts } from "../../ui/hooks/useShortcut";
import { showToast } from "../../ui/toasts";
import { words } from "../../wording/table";
import { useActions, useTable } from "../model/context";
import { KEYS } from "./Keyboard";

/**
 * Takes the player's last move back, while the server allows that. While they are picking a spot for another move, it
 * gives way to a button that drops that one.
 */
export function UndoButton({ labelled }: { labelled: boolean }) {
  const table = useTable();
  const { undo: takeBack, focus, dropFocus } = useActions();
  const undo = () => (table.canUndo ? takeBack() : showToast(words.nothingToUndo));
  useShortcuts({ [KEYS.undo]: undo, "Control+z": undo });

  if (!dropFocus && (focus || !table.canUndo)) return null;
  const [art, label, onClick] = dropFocus ? [Cross, words.neverMind, dropFocus] : [Undo, words.undo, undo];
  if (!labelled) return <IconButton key={label} art={art} label={label} onClick={onClick} />;
  return (
    <Button key={label} aria-keyshortcuts={dropFocus ? undefined : keyName(KEYS.undo)} onClick={onClick}>
      <Icon art={art} /> {label}
    </Button>
  );
}
