/** How the table's components get their data, and how they act. */
import { createContext, use } from "react";
import type { Move } from "../../protocol/generated";
import type { LegalMove } from "../../protocol/types";
import type { Draft, Table } from "./types";

/** All that the table asks of the outside world. The screen that shows the table supplies it. */
export interface TableCallbacks {
  /** Sends moves without asking the player again. Of several, all are made or none. */
  send(move: Move, ...more: Move[]): void;
  /** Sends a move that a switch made. It holds up no other move, and fails in silence. */
  sendAutomatically?(move: Move): void;
  /** Takes the player's last move back. */
  undo(): void;
  /** Shows the server's reason why no move of a type is legal. */
  explain(type: string): void;
  /** Shows a place to the other players. */
  point(place: string): void;
  /** Starts or stops declining all of a seat's offers. */
  refuseOffers(seat: number, refuse: boolean): void;
  /** Asks a bot to leave its offer standing while the player writes a counter-offer. */
  considerOffer?(offer: number): void;
  /** Starts or stops passing in the special building phase, until the player's own turn. */
  skipBuilding?(skip: boolean): void;
  loadEarlierLog?(): void;
  downloadRecord(): void;
}

/** What the player has sent, and the server has not answered yet. */
export interface Pending {
  /** Empty for an undo. */
  moves: readonly Move[];
  /** It waits for the connection to come back. */
  offline: boolean;
}

export interface Actions extends TableCallbacks {
  /** Like `send`, but for a single move the player must first accept any warning from the variant's `guard`. */
  play(move: Move, ...more: Move[]): void;
  /**
   * Does what a tap on a move type's button does: plays it, lights its spots, opens its form, or says why not. The form
   * finds `good` in its draft.
   */
  start(type: string, good?: string): void;
  /** Opens the form that completes one open move. */
  complete(move: LegalMove): void;
  /** Lights the spots of a type of move, and opens no form. With an `origin`, they are those that this piece can go to. */
  pickUp(type: string, origin?: string): void;
  /** Replaces the open form's draft. */
  setDraft(draft: Draft): void;
  closeForm(): void;
  /** When this is set, only the spots of this move type are lit. */
  focus?: string;
  /** Lights all spots again. It is set while there is a `focus` and no form to close. */
  dropFocus?(): void;
  /** The move type whose form is open. */
  openForm?: string;
  pending?: Pending;
}

export const EMPTY_DRAFT: Draft = { moves: [] };

/** The table that changes with every move. Only the game's screen provides it. */
export const LiveTableContext = createContext<Table | undefined>(undefined);
/**
 * Any other table, such as the one that a line of the log was written at. It hides the live one. The two are apart because
 * React renders all readers of a context that changes, even those under a nearer provider.
 */
export const TableContext = createContext<Table | undefined>(undefined);
export const ActionsContext = createContext<Actions | undefined>(undefined);
export const DraftContext = createContext(EMPTY_DRAFT);

export function useTable(): Table {
  const table = use(TableContext) ?? use(LiveTableContext);
  if (!table) throw new Error("There is no table here.");
  return table;
}

export function useActions(): Actions {
  const actions = use(ActionsContext);
  if (!actions) throw new Error("There is no table here.");
  return actions;
}

/** The draft is empty while no move is begun, and on a board that nobody plays at. */
export function useDraft(): Draft {
  return use(DraftContext);
}
