/** The editor's menu, and the dialogs that only tell or ask one thing. */
import { Download, Keys, Plus, Rewind, Sliders } from "../../../art/glyphs";
import { type Art, Icon } from "../../../art/Icon";
import type { MapText } from "../../../protocol/generated";
import { mapHash } from "../../../routes/maps";
import { ShareLink } from "../../../share/ShareLink";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { keyName } from "../../../ui/hooks/useShortcut";
import { KeyList } from "../../../ui/KeyList";
import { translate } from "../../../wording/server";
import { words as shell } from "../../../wording/shell";
import type { Draft } from "../model/Draft";
import { TOOL_KEYS, TOOLS } from "../model/tools";
import type { DialogName } from "../panels/bars";
import type { Commands, Conflict } from "../useCommands";
import { words } from "../wording";

interface MenuProps {
  draft: Draft;
  commands: Commands;
  open(dialog: DialogName): void;
  onStartAnother(): void;
  onClose(): void;
}

export function MenuDialog({ draft, commands, open, onStartAnother, onClose }: MenuProps) {
  const { origin } = draft.state;
  const item = (art: Art, label: string, action: () => void, whyNot?: string | false) => (
    <Button
      whyNot={whyNot}
      onClick={() => {
        onClose();
        action();
      }}
    >
      <Icon art={art} /> {label}
    </Button>
  );
  return (
    <Dialog title={words.menu} className="editor-menu" onClose={onClose}>
      {item(Sliders, words.settings, () => open("settings"))}
      {item(Download, words.download, commands.download)}
      {origin && item(Rewind, words.revert, () => commands.revert(origin.id), draft.isSaved && words.unchanged)}
      {item(Plus, words.startAnother, onStartAnother)}
      {item(Keys, words.keys, () => open("keys"))}
    </Dialog>
  );
}

export function KeysDialog({ onClose }: { onClose(): void }) {
  const tools = TOOLS.map((tool) => [keyName(TOOL_KEYS[tool]), words.tools[tool]] as const);
  return (
    <Dialog title={words.keys} prose onClose={onClose}>
      <KeyList rows={tools} />
      <p className="hint">{words.keyAgain}</p>
      <KeyList rows={Object.entries(words.otherKeys)} />
    </Dialog>
  );
}

export function ShareDialog({ id, name, onClose }: { id: string; name: string; onClose(): void }) {
  return (
    <Dialog title={words.shareTitle} onClose={onClose}>
      <ShareLink hash={mapHash(id)} label={words.link} message={words.shareMessage(name)}>
        <p>{words.shareHelp}</p>
      </ShareLink>
    </Dialog>
  );
}

export function ConflictDialog({ conflict: { cause, saveAsNew, overwrite, dismiss } }: { conflict: Conflict }) {
  return (
    <Dialog title={words.notSaved} onClose={dismiss}>
      <p>
        {words.conflicts[cause]} {words.draftIsSafe}
      </p>
      <Button tone="green" onClick={saveAsNew}>
        {words.saveAsNew}
      </Button>
      {cause === "changed" && <Button onClick={overwrite}>{words.overwrite}</Button>}
      <Button onClick={dismiss}>{shell.cancel}</Button>
    </Dialog>
  );
}

export function LeftOutDialog({ texts, onClose }: { texts: readonly MapText[]; onClose(): void }) {
  return (
    <Dialog title={words.leftOut} onClose={onClose}>
      <p>{words.leftOutHelp}</p>
      <ul className="left-out">
        {[...new Set(texts.map(translate))].map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
      <Button tone="green" onClick={onClose}>
        {words.toMap}
      </Button>
    </Dialog>
  );
}
