/** A salvo that the player is still aiming is a draft of launch moves. */
import type { Move } from "../../../protocol/generated";
import { legalOf } from "../../../table/model/moves";
import type { Draft, Table } from "../../../table/model/types";
import { type Warhead, warOf } from "../war";

type Launch = Extract<Move, { type: "launch_missile" | "launch_thermonuclear" }>;

function launchesIn({ moves }: Draft): Launch[] {
  return moves.filter((move) => move.type === "launch_missile" || move.type === "launch_thermonuclear");
}

export function aimedIn(draft: Draft): Warhead[] {
  return launchesIn(draft).map(({ type, hex }) => ({
    hex,
    kind: type === "launch_thermonuclear" ? "thermonuclear" : "nuclear",
  }));
}

/** How many missiles of each kind the player can still aim. */
export function unaimed(draft: Draft, table: Table): Record<"nuclear" | "thermonuclear", number> {
  const aimed = (kind: Warhead["kind"]) => aimedIn(draft).filter((shot) => shot.kind === kind).length;
  const ready = warOf(table).arsenals[table.seat ?? -1]?.ready ?? 0;
  return {
    nuclear: ready - aimed("nuclear"),
    thermonuclear: Number(legalOf("launch_thermonuclear", table).length > 0) - aimed("thermonuclear"),
  };
}

/** The kind of missile that the next tap aims. There is none when the tap would only move the last one. */
export function nextShot(draft: Draft, table: Table): "nuclear" | "thermonuclear" | undefined {
  const left = unaimed(draft, table);
  const hasNoOther = launchesIn(draft).length === 0 && left.nuclear === 0;
  if (left.thermonuclear > 0 && (draft.nextType === "launch_thermonuclear" || hasNoOther)) return "thermonuclear";
  return left.nuclear > 0 ? "nuclear" : undefined;
}

/** Aims one more missile at a hex. When none is left, the last one is aimed there instead. */
export function aimAt({ hex }: { hex: string }, draft: Draft, table: Table): Draft {
  const launches = launchesIn(draft);
  const next = nextShot(draft, table);
  if (next)
    return { moves: [...launches, { type: next === "nuclear" ? "launch_missile" : "launch_thermonuclear", hex }] };
  return { moves: [...launches.slice(0, -1), { type: launches.at(-1)?.type ?? "launch_missile", hex }] };
}
