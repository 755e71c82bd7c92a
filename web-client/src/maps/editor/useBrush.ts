import { useState } from "react";
import type { MapFile } from "../../protocol/generated";
import { type Brush, choicesOf, type Tool } from "./model/tools";

/** The tool in hand. Each tool remembers its choice. `onPick` is told whenever one is taken up. */
export function useBrush(map: MapFile, onPick: () => void) {
  const [tool, setTool] = useState<Tool>("land");
  const [chosen, setChosen] = useState<Partial<Record<Tool, string>>>({});
  const [pool, setPool] = useState(0);
  const [pans, setPans] = useState(false);

  const choices = choicesOf(tool, map);
  // An undo may have taken the chosen region away, which makes it the new one.
  const choice =
    chosen[tool] === undefined ? choices[0] : (choices.find((one) => one === chosen[tool]) ?? choices.at(-1));
  const brush: Brush = { tool, choice, pool: Math.min(pool, map.pools.length) };

  function pick(next: Tool, nextChoice?: string) {
    setTool(next);
    if (nextChoice) setChosen({ ...chosen, [next]: nextChoice });
    setPans(false);
    onPick();
  }

  return {
    brush,
    /** Whether a drag moves the view, whatever the tool. */
    pans,
    setPans,
    pick,
    setPool,
    /** A tool's key goes on through its choices. */
    cycle: (next: Tool) =>
      pick(next, next === tool && !pans ? choices[(choices.indexOf(choice ?? "") + 1) % choices.length] : undefined),
  };
}

export type BrushControl = ReturnType<typeof useBrush>;
