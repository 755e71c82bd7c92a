import type { CSSProperties } from "react";
import { useTable } from "../../table/model/context";
import { roundOf } from "../../table/model/queries";
import { IconButton } from "../../ui/Button";
import { words } from "../../wording/review";
import { usePosition, useReviewed } from "../model/reviewed";
import type { Command } from "./commands";
import { SPEEDS } from "./usePlayhead";

/** The slider, and the buttons that step and play. */
export function Controls({ commands }: { commands: Record<string, Command> }) {
  const { last } = useReviewed().timeline;
  const { position, speed, goTo, setSpeed } = usePosition();
  const round = roundOf(useTable());
  const stage = round > 0 ? words.round(round) : words.setUp;
  return (
    <section className="review-controls paper" aria-label={words.controls}>
      <p className="review-position">
        <b>
          <span className="review-unit">{words.slider}</span> {position} / {last}
        </b>{" "}
        <span className="hint">{stage}</span>
      </p>
      <input
        type="range"
        min={0}
        max={last}
        value={position}
        aria-label={words.slider}
        aria-valuetext={`${words.position(position, last)}, ${stage}`}
        style={{ "--played": position / (last || 1) } as CSSProperties}
        onChange={(event) => goTo(event.target.valueAsNumber)}
      />
      <div className="review-buttons">
        {Object.entries(commands).map(
          ([name, { art, label, disabled, run }]) =>
            art && (
              <IconButton
                key={name}
                repeats
                art={art}
                label={label}
                tone={name === "play" ? "gold" : undefined}
                greyed={disabled}
                onClick={run}
              />
            ),
        )}
      </div>
      <select
        className="field"
        aria-label={words.speed}
        value={speed}
        onChange={(event) => setSpeed(Number(event.target.value))}
      >
        {SPEEDS.map((choice) => (
          <option key={choice} value={choice}>
            {words.times(choice)}
          </option>
        ))}
      </select>
    </section>
  );
}
