/** The commands that move the playhead, by button or by key. */

import { useEffect, useEffectEvent } from "react";
import { Back, Forward, Pause, Play, Rewind } from "../../art/glyphs";
import type { Art } from "../../art/Icon";
import { preferences } from "../../preferences/preferences";
import { words } from "../../wording/review";
import * as glyph from "../glyphs";
import type { Timeline } from "../model/timeline";
import { type Playhead, SPEEDS } from "./usePlayhead";

export interface Command {
  label: string;
  /** The key as `KeyboardEvent.key` names it. An arrow key may have the prefix "Shift+". */
  key: string;
  /** A command without art has no button. */
  art?: Art;
  /** The playhead is already where the command would take it. */
  disabled?: boolean;
  run(): void;
}

export function commandsOf(playhead: Playhead, timeline: Timeline): Record<string, Command> {
  const { position, playing, speed, goTo, togglePlay, setSpeed } = playhead;
  const jump = (to: number) => ({ disabled: timeline.within(to) === position, run: () => goTo(to) });
  const changeSpeed = (change: number) => () => setSpeed(SPEEDS[SPEEDS.indexOf(speed) + change] ?? speed);
  return {
    start: { label: words.toStart, key: "Home", art: glyph.ToStart, ...jump(0) },
    turnBack: {
      label: words.turnBack,
      key: "Shift+ArrowLeft",
      art: Rewind,
      ...jump(timeline.turnFrom(position, -1)),
    },
    back: { label: words.back, key: "ArrowLeft", art: Back, ...jump(position - 1) },
    play: {
      label: playing ? words.pause : words.play,
      key: " ",
      art: playing ? Pause : Play,
      run: togglePlay,
    },
    forward: { label: words.forward, key: "ArrowRight", art: Forward, ...jump(position + 1) },
    turnForward: {
      label: words.turnForward,
      key: "Shift+ArrowRight",
      art: glyph.TurnForward,
      ...jump(timeline.turnFrom(position, 1)),
    },
    end: { label: words.toEnd, key: "End", art: glyph.ToEnd, ...jump(timeline.last) },
    slower: { label: words.slower, key: "-", run: changeSpeed(-1) },
    faster: { label: words.faster, key: "+", run: changeSpeed(1) },
  };
}

function keyOf({ key, shiftKey }: KeyboardEvent): string {
  if (key.length === 1) return key.toLowerCase();
  return shiftKey ? `Shift+${key}` : key;
}

/**
 * Whether the replay must leave a key alone. A dialog, the chat and a spot on the board need all keys, a button needs
 * the space bar, and a select needs all but left and right. The player may also have switched single-key shortcuts off.
 */
function isTaken({ target, key }: KeyboardEvent): boolean {
  if (document.querySelector("dialog[open]")) return true;
  if (key.length === 1 && key !== " " && !preferences().shortcuts) return true;
  if (!(target instanceof Element)) return false;
  if (target.matches(".chat-form input, .chat-lines, .spot")) return true;
  if (target.matches("select")) return key !== "ArrowLeft" && key !== "ArrowRight";
  return key === " " && target.matches("button, summary");
}

export function useKeys(commands: readonly Command[]) {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented || isTaken(event)) return;
    const command = commands.find(({ key }) => key === keyOf(event));
    if (!command) return;
    event.preventDefault();
    command.run();
  });

  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKey(event);
    document.addEventListener("keydown", listener);
    return () => document.removeEventListener("keydown", listener);
  }, []);
}
