/** What the reader can do to the playhead, by button or by key. */
import { useEffect, useEffectEvent } from "react";
import { Back, Forward, Rewind } from "../../art/glyphs";
import type { Art } from "../../art/Icon";
import { preferences } from "../../preferences/preferences";
import { words } from "../../wording/review";
import * as glyph from "../glyphs";
import type { Timeline } from "./timeline";
import { type Playhead, SPEEDS } from "./usePlayhead";

export interface Command {
  label: string;
  /** As `KeyboardEvent.key` names it, after "Shift+" if that must be held with an arrow. */
  key: string;
  /** Without a picture it has no button of its own. */
  art?: Art;
  /** There is nowhere to go. */
  disabled?: boolean;
  run(): void;
}

export function commandsOf(playhead: Playhead, timeline: Timeline): Record<string, Command> {
  const { seq, playing, speed, goTo, togglePlay, setSpeed } = playhead;
  const jump = (to: number) => ({ disabled: timeline.within(to) === seq, run: () => goTo(to) });
  const changeSpeed = (change: number) => () => setSpeed(SPEEDS[SPEEDS.indexOf(speed) + change] ?? speed);
  return {
    start: { label: words.toStart, key: "Home", art: glyph.ToStart, ...jump(0) },
    turnBack: {
      label: words.turnBack,
      key: "Shift+ArrowLeft",
      art: Rewind,
      ...jump(timeline.turnFrom(seq, -1)),
    },
    back: { label: words.back, key: "ArrowLeft", art: Back, ...jump(seq - 1) },
    play: {
      label: playing ? words.pause : words.play,
      key: " ",
      art: playing ? glyph.Pause : glyph.Play,
      run: togglePlay,
    },
    forward: { label: words.forward, key: "ArrowRight", art: Forward, ...jump(seq + 1) },
    turnForward: {
      label: words.turnForward,
      key: "Shift+ArrowRight",
      art: glyph.TurnForward,
      ...jump(timeline.turnFrom(seq, 1)),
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

/** A dialog keeps all its keys, a control its space bar, and a list all but left and right. Letters can be off. */
function isTaken({ target, key }: KeyboardEvent): boolean {
  if (document.querySelector("dialog[open]")) return true;
  if (key.length === 1 && key !== " " && !preferences().shortcuts) return true;
  if (!(target instanceof Element)) return false;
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
