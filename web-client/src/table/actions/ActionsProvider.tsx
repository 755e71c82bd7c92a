import { type ReactNode, useEffect, useState } from "react";
import type { Move } from "../../protocol/generated";
import type { LegalMove } from "../../protocol/types";
import { Confirmation } from "../../ui/Confirmation";
import { useAfterPaint } from "../../ui/hooks/useAfterPaint";
import { useStableCallback } from "../../ui/hooks/useStableCallback";
import { useSecondTapGuard } from "../../ui/secondTap";
import { showToast } from "../../ui/toasts";
import { words as switchWords } from "../../wording/switches";
import { words } from "../../wording/table";
import {
  ActionsContext,
  DraftContext,
  EMPTY_DRAFT,
  type Pending,
  type TableCallbacks,
  useTable,
} from "../model/context";
import { isComplete, isUrgent, leadsTo, lookOf, movesBehind, placeOf, spotsOf } from "../model/moves";
import type { Draft, Table } from "../model/types";
import { OfferFolding } from "../offers/folding";
import { AutoDecline } from "../switches/AutoDecline";
import { hasJustMoved } from "../switches/countdowns";
import { PlainForm } from "./PlainForm";
import { whyClosed } from "./whyClosed";

/** The open form. It offers all moves of its type, or `only` one. */
interface OpenForm {
  type: string;
  only?: LegalMove;
  good?: string;
  /** The draft is kept here, so that it is discarded when the form closes. */
  draft?: Draft;
}

function draftOf(form: OpenForm | undefined): Draft {
  return form ? (form.draft ?? { moves: [], nextType: form.type, good: form.good }) : EMPTY_DRAFT;
}

function movesOf({ type, only }: OpenForm, table: Table): LegalMove[] {
  return movesBehind(type, table).filter((move) => !only || JSON.stringify(move) === JSON.stringify(only));
}

interface ActionsProviderProps {
  callbacks: TableCallbacks;
  pending?: Pending;
  children: ReactNode;
}

/** Provides the table's actions. It holds the move that is under way: the lit spots, the open form or a warning. */
export function ActionsProvider({ callbacks, pending, children }: ActionsProviderProps) {
  const table = useTable();
  const [{ focus, origin }, setLit] = useState<{ focus?: string; origin?: string }>({});
  const setFocus = (focus: string | undefined) => setLit({ focus });
  const [form, setForm] = useState<OpenForm>();
  const [warning, setWarning] = useState<{ move: Move; text: ReactNode; seq: number }>();
  const [closed, setClosed] = useState<{ why?: string }>();
  const look = (type: string) => lookOf(type, table.variant);
  useSecondTapGuard(pending !== undefined);

  // A form or a warning closes when its move stops being legal, and does not reopen by itself.
  if (focus && movesBehind(focus, table).length === 0) setFocus(undefined);
  else if (focus && origin && spotsOf(table, focus, origin).size === 0) setFocus(focus);
  if (form && movesOf(form, table).length === 0) {
    setClosed({ why: whyClosed(form.type, table) });
    setForm(undefined);
  }
  if (warning && table.legal.every(({ type }) => type !== warning.move.type) && warning.seq !== table.seq) {
    setWarning(undefined);
  }

  useEffect(() => {
    if (closed?.why) showToast(closed.why);
  }, [closed]);

  const urgent = table.legal.find(({ type }) => isUrgent(type, table))?.type;
  // The move that calls for such a form is drawn first.
  const isDrawn = useAfterPaint(urgent) === urgent;
  useEffect(() => {
    if (urgent && isDrawn) setForm({ type: urgent });
  }, [urgent, isDrawn]);

  function play(move: Move, ...more: Move[]) {
    if (more.length > 0) return callbacks.send(move, ...more);
    const text = table.variant.guard?.(move, table);
    // Spots that a form gathers stay lit for as long as it is open.
    if (!form) setFocus(undefined);
    if (text) setWarning({ move, text, seq: table.seq });
    else callbacks.send(move);
  }

  function start(type: string, good?: string) {
    const moves = movesBehind(type, table);
    const [first] = moves;
    if (!first) return callbacks.explain(type);
    // A switch's move may have just put this button under a finger that was aiming at another.
    if (look(type).button === "main" && hasJustMoved()) return showToast(switchWords.justMoved);
    if (form) {
      // A tap must never throw away what a form has gathered.
      const draft = draftOf(form);
      const sameForm = leadsTo(form.type, type, table.variant);
      const switches = sameForm && look(type).gather && (draft.nextType ?? form.type) !== type;
      if (switches) return setDraft({ ...draft, nextType: type });
      if (sameForm || draft.moves.length > 0) return showToast(words.finishForm);
    }
    const onBoard = moves.filter((move) => placeOf(move, table)).length;
    const needsForm = look(type).Form !== undefined || onBoard < moves.length;
    const atOnce = !look(type).Form && moves.length === 1 && onBoard === 0 && !look(type).asks;
    if (atOnce && isComplete(first)) {
      closeForm();
      return play(first);
    }
    setFocus(onBoard > 0 && focus !== type ? type : undefined);
    setForm(needsForm ? { type, good } : undefined);
  }

  function complete(move: LegalMove) {
    if (draftOf(form).moves.length > 0) return showToast(words.finishForm);
    setFocus(undefined);
    setForm({ type: move.type, only: move });
  }

  function pickUp(type: string, place?: string) {
    if (form) showToast(words.finishForm);
    else setLit({ focus: type, origin: place });
  }

  function setDraft(draft: Draft) {
    setForm((open) => open && { ...open, draft });
  }

  function closeForm() {
    setForm(undefined);
    setFocus(undefined);
  }

  const stableStart = useStableCallback(start);
  const Form = (form && look(form.type).Form) || PlainForm;
  const formMoves = form ? movesOf(form, table) : [];
  return (
    <ActionsContext
      value={{
        ...callbacks,
        play,
        start: stableStart,
        complete,
        pickUp,
        setDraft,
        closeForm,
        focus,
        dropFocus: focus && !form ? () => setFocus(undefined) : undefined,
        openForm: form?.type,
        pending,
      }}
    >
      <DraftContext value={origin ? { ...EMPTY_DRAFT, origin } : draftOf(form)}>
        <AutoDecline>
          <OfferFolding>
            {children}
            {formMoves.length > 0 && (
              <Form key={JSON.stringify([form?.type, form?.only])} moves={formMoves} close={closeForm} />
            )}
          </OfferFolding>
        </AutoDecline>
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
