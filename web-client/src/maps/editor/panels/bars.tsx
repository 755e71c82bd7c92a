/** The editor's rows of buttons. */
import { Back, Bars, Fit, Menu, Minus, Pencil, Play, Plus, Share, Tick, Undo } from "../../../art/glyphs";
import { type Art, Icon } from "../../../art/Icon";
import { useRestingView } from "../../../board/useRestingView";
import { MAPS_HASH } from "../../../routes/maps";
import { useStore } from "../../../store";
import { Button, type ButtonProps, IconButton } from "../../../ui/Button";
import { useCompact } from "../../../ui/hooks/useMedia";
import { words as shell } from "../../../wording/shell";
import { words as table } from "../../../wording/table";
import { returnToLobby, waitingLobby } from "../../play";
import { Dice, Move, Redo, Stack } from "../art";
import type { EditorFrame } from "../board/useFrame";
import type { Draft } from "../model/Draft";
import type { BrushControl } from "../useBrush";
import type { Check } from "../useCheck";
import type { Commands } from "../useCommands";
import { playableGames, titleOf, whyUnplayable } from "../verdict";
import { words } from "../wording";

export type DialogName = "menu" | "settings" | "pools" | "report" | "trial" | "share" | "keys";

export const ZOOM_STEP = 1.4;

export function leave() {
  if (waitingLobby()) returnToLobby();
  else location.hash = MAPS_HASH;
}

export function TopBar({ draft, open }: { draft: Draft; open(dialog: DialogName): void }) {
  const { map, past, future } = useStore(draft);
  return (
    <header className="editor-top">
      <IconButton
        tone="glass"
        art={Back}
        label={waitingLobby() ? words.backToLobby : words.backToMaps}
        onClick={leave}
      />
      <h1>
        <Button className="editor-title" aria-haspopup="dialog" title={words.settings} onClick={() => open("settings")}>
          <span>
            <bdi>{map.name || words.unnamed}</bdi>
            <Icon art={Pencil} />
          </span>
          <small>{words.summary(shell.players(map.min_seats, map.max_seats), map.points)}</small>
        </Button>
      </h1>
      <IconButton
        tone="glass"
        art={Undo}
        label={words.undo}
        repeats
        whyNot={past.length === 0 && words.nothingToUndo}
        onClick={() => draft.undo()}
      />
      <IconButton
        tone="glass"
        art={Redo}
        label={words.redo}
        repeats
        whyNot={future.length === 0 && words.nothingToRedo}
        onClick={() => draft.redo()}
      />
      <IconButton tone="glass" art={Menu} label={words.menu} onClick={() => open("menu")} />
    </header>
  );
}

export function ViewButtons({ frame, control }: { frame: EditorFrame; control: BrushControl }) {
  const { whole } = useRestingView(frame.control);
  const isCompact = useCompact();
  return (
    <div className="editor-view">
      {(!whole || !isCompact) && <IconButton tone="glass" art={Fit} label={table.wholeBoard} onClick={frame.fit} />}
      {!isCompact && (
        <IconButton tone="glass" art={Plus} label={words.zoomIn} repeats onClick={() => frame.zoom(ZOOM_STEP)} />
      )}
      {!isCompact && (
        <IconButton tone="glass" art={Minus} label={words.zoomOut} repeats onClick={() => frame.zoom(1 / ZOOM_STEP)} />
      )}
      <IconButton
        tone="glass"
        art={Move}
        label={words.pan}
        aria-pressed={control.pans}
        onClick={() => control.setPans(!control.pans)}
      />
    </div>
  );
}

function Action({ art, children, ...rest }: ButtonProps & { art: Art }) {
  return (
    <Button className="button editor-action" {...rest}>
      <Icon art={art} />
      {children}
    </Button>
  );
}

interface ActionBarProps {
  isSaved: boolean;
  check: Check;
  commands: Commands;
  onSave(): void;
  open(dialog: DialogName): void;
}

/** A button is greyed by the last report, but a tap goes by the map as it is now, and says why not. */
export function ActionBar({ isSaved, check: { report }, commands, onSave, open }: ActionBarProps) {
  const { busy, board } = commands;
  const greyed = !report || whyUnplayable(report) !== undefined;
  const [game] = greyed ? [] : playableGames(report);
  const forLobby = waitingLobby() !== undefined;
  return (
    <div className="editor-actions">
      <Action art={Stack} onClick={() => open("pools")}>
        {words.pools}
      </Action>
      <Action
        art={Dice}
        tone={board && "gold"}
        repeats
        greyed={!report?.board}
        aria-busy={busy === "deal"}
        onClick={commands.deal}
      >
        {board ? words.dealAgain : words.deal}
      </Action>
      <Action art={Bars} greyed={greyed} onClick={() => commands.whenPlayable(() => open("trial"))}>
        {words.tryOut}
      </Action>
      <Action
        art={isSaved ? Share : Tick}
        greyed={greyed}
        aria-busy={busy === "save"}
        onClick={isSaved ? () => commands.save(() => open("share")) : onSave}
      >
        {isSaved ? shell.share : shell.save}
      </Action>
      <Button
        className="button editor-play"
        tone="green"
        greyed={greyed}
        aria-busy={busy === "play"}
        onClick={forLobby ? commands.takeToLobby : () => commands.playBots()}
      >
        <span>
          <Icon art={Play} /> {forLobby ? words.useIt : shell.play}
        </span>{" "}
        <small>{forLobby ? words.inLobby : game ? titleOf(game.variant) : words.withBots}</small>
      </Button>
    </div>
  );
}
