import type { LegalMove } from "../../../protocol/types";

export type MoveOf<Type extends LegalMove["type"]> = Extract<LegalMove, { type: Type }>;
