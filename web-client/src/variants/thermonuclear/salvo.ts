/** The salvo that the player is still aiming. Nobody else hears of it until it is confirmed. */
import { useSyncExternalStore } from "react";
import { session } from "../../net/useSession";
import type { Move } from "../../protocol/generated";
import type { Table } from "../../table/model/context";
import { legalOf } from "../../table/model/moves";
import { type Warhead, warOf } from "./war";

export interface Plan {
  shots: readonly Warhead[];
  /** The next tap aims the Thermonuclear Missile. */
  heavy: boolean;
}

export const NO_PLAN: Plan = { shots: [], heavy: false };

let plan = NO_PLAN;
const listeners = new Set<() => void>();

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function usePlan(): Plan {
  return useSyncExternalStore(subscribe, () => plan);
}

export function setPlan(next: Plan) {
  plan = next;
  for (const listener of listeners) listener();
}

/** What a plan leaves to be aimed. */
export function unaimed({ shots }: Plan, table: Table): Record<"nuclear" | "thermonuclear", number> {
  const aimed = (kind: Warhead["kind"]) => shots.filter((shot) => shot.kind === kind).length;
  const ready = warOf(table).arsenals[table.seat ?? -1]?.ready ?? 0;
  return {
    nuclear: ready - aimed("nuclear"),
    thermonuclear: Number(legalOf("launch_thermonuclear", table).length > 0) - aimed("thermonuclear"),
  };
}

/** Aims one more missile at a hex; or the last one afresh, when none is left. */
export function aimAt(hex: string, table: Table) {
  const left = unaimed(plan, table);
  const heavy = left.thermonuclear > 0 && (plan.heavy || plan.shots.length + left.nuclear === 0);
  const fresh = heavy || left.nuclear > 0;
  const kind = fresh ? (heavy ? "thermonuclear" : "nuclear") : (plan.shots.at(-1)?.kind ?? "nuclear");
  setPlan({ shots: [...(fresh ? plan.shots : plan.shots.slice(0, -1)), { hex, kind }], heavy: false });
}

/** A salvo is one move for each missile and one to end it, made all or none. */
export function fire(shots: readonly Warhead[]) {
  const launches = shots.map(({ hex, kind }): Move => {
    return kind === "thermonuclear" ? { type: "launch_thermonuclear", hex } : { type: "launch_missile", hex };
  });
  session.playAll([...launches, { type: "end_salvo" }]);
}
