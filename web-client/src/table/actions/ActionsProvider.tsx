import { type ReactNode, useEffect, useState } from "react";
import type { Move } from "../../protocol/generated";
import type { LegalMove } from "../../protocol/types";
import { Confirmation } from "../../ui/Confirmation";
import { words } from "../../wording/table";
import { ActionsContext, DraftContext, EMPTY_DRAFT, type TableCallbacks, useTable } from "../model/context";
import { isComplete, lookOf, movesBehind, placeOf } from "../model/moves";
import type { Draft, Table } from "../model/types";
import { PlainForm } from "./PlainForm";

/** The open form. It offers all moves of its type, or `only` one. */
interface OpenForm {
  type: string;
  only?: LegalMove;
  /** The draft is kept here, so that it is discarded when the form closes. */
  draft?: Draft;
}

function draftOf(form: OpenForm | undefined): Draft {
  return form ? (form.draft ?? { moves: [], nextType: form.type }) : EMPTY_DRAFT;
}

function movesOf({ type, only }: OpenForm, table: Table): LegalMove[] {
  return movesBehind(type, table).filter((move) => !only || JSON.stringify(move) === JSON.stringify(only));
}

/** Provides the table's actions. It holds the move that is under way: the lit spots, the open form or a warning. */
export function ActionsProvider({ callbacks, children }: { callbacks: TableCallbacks; children: ReactNode }) {
  const table = useTable();
  const [focus, setFocus] = useState<string>();
  const [form, setForm] = useState<OpenForm>();
  const [warning, setWarning] = useState<{ move: Move; text: ReactNode; seq: number }>();
  const look = (type: string) => lookOf(type, table.variant);

  // A form or a warning closes when its move stops being legal, and does not reopen by itself.
  if (focus && movesBehind(focus, table).length === 0) setFocus(undefined);
  if (form && movesOf(form, table).length === 0) setForm(undefined);
  if (warning && table.legal.every(({ type }) => type !== warning.move.type) && warning.seq !== table.seq) {
    setWarning(undefined);
  }

  const urgent = table.legal.find(({ type }) => look(type).urgent)?.type;
  useEffect(() => {
    if (urgent) setForm({ type: urgent });
  }, [urgent]);

  function play(move: Move, ...more: Move[]) {
    if (more.length > 0) return callbacks.send(move, ...more);
    const text = table.variant.guard?.(move, table);
    setFocus(undefined);
    if (text) setWarning({ move, text, seq: table.seq });
    else callbacks.send(move);
  }

  function start(type: string) {
    const moves = movesBehind(type, table);
    const [first] = moves;
    if (!first) return callbacks.explain(type);
    const onBoard = moves.filter((move) => placeOf(move, table)).length;
    const needsForm = look(type).Form !== undefined || onBoard < moves.length;
    const atOnce = !look(type).Form && moves.length === 1 && onBoard === 0 && !look(type).asks;
    if (atOnce && isComplete(first)) return play(first);
    setFocus(onBoard > 0 && focus !== type ? type : undefined);
    setForm(needsForm && form?.type !== type ? { type } : undefined);
  }

  const Form = (form && look(form.type).Form) || PlainForm;
  const formMoves = form ? movesOf(form, table) : [];
  return (
    <ActionsContext
      value={{
        ...callbacks,
        play,
        start,
        complete: (move) => setForm({ type: move.type, only: move }),
        setDraft: (draft) => setForm((open) => open && { ...open, draft }),
        focus,
      }}
    >
      <DraftContext value={draftOf(form)}>
        {children}
        {formMoves.length > 0 && (
          <Form key={JSON.stringify([form?.type, form?.only])} moves={formMoves} close={() => setForm(undefined)} />
        )}
      </DraftContext>
      {warning && (
        <Confirmation
          title={words.areYouSure}
          yes={words.goAhead}
          no={words.goBack}
          onConfirm={() => {
            callbacks.send(warning.move);
            setWarning(undefined);
          }}
          onClose={() => setWarning(undefined)}
        >
          <p>{warning.text}</p>
        </Confirmation>
      )}
    </ActionsContext>
  );
}
