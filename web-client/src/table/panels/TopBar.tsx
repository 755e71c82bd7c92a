import type { ReactNode } from "react";
import { Logo } from "../../art/Logo";
import { MuteButton } from "../../preferences/PreferenceSwitches";
import { words } from "../../wording/table";
import { useTable } from "../model/context";
import { latestEffect } from "../model/effects";

export function LastRoll() {
  const table = useTable();
  const { DicePair, ExtraDie } = table.variant;
  const roll = latestEffect("dice", table);
  const dice = roll?.dice ?? table.view.turn.dice;
  return (
    <figure
      key={roll?.seq}
      className="dice"
      aria-label={words.lastRoll}
      aria-hidden={!dice}
      data-rolled={dice !== undefined}
      data-fresh={roll && roll.seq > table.joinedAt}
    >
      <DicePair dice={dice} />
      {ExtraDie && <ExtraDie />}
    </figure>
  );
}

interface TopBarProps {
  compact: boolean;
  prompt: ReactNode;
  dice: ReactNode;
  clock: ReactNode;
  /** The buttons at its end. */
  children: ReactNode;
}

export function TopBar({ compact, prompt, dice, clock, children }: TopBarProps) {
  const { name } = useTable().room;
  return (
    <header className="table-top">
      {!compact &&
        (name ? (
          <h1 className="table-name" dir="auto" title={name}>
            {name}
          </h1>
        ) : (
          <Logo />
        ))}
      {prompt}
      {dice}
      {clock}
      {!compact && <MuteButton />}
      {children}
    </header>
  );
}
