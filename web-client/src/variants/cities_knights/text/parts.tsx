/** The parts of this game's sentences. */
import type { ReactNode } from "react";
import { cardLook } from "../../../table/model/looks";
import type { Look, Table } from "../../../table/model/types";
import { Named } from "../../../table/text/phrases";
import { Metropolis } from "../art/buildings";
import { tracks } from "../looks";
import { backs } from "../progress/looks";
import { words } from "./wording";

type Track = keyof typeof tracks;

/** A progress card by its name or, for those who may not see it, by its deck. */
export function progressLook({ track, card }: { track: Track; card?: string }, table: Table): Look {
  return card ? cardLook(card, table) : { name: words.hiddenCards[track], art: backs[track].art };
}

export function metropolisLook(track: Track): Look {
  return { name: words.metropolises[track], art: () => <Metropolis color={tracks[track].color} /> };
}

export const named = (look: Look): ReactNode => <Named look={look} />;
