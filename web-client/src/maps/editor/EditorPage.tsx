// In this order, since the phone's rules override the others.
import "./editor.css";
import "./panels/toolbox.css";
import "./panels/report.css";
import "./panels/actions.css";
import "./start.css";
import "./phone.css";
import "./dialogs/dialogs.css";
import { useEffect, useEffectEvent, useState } from "react";
import { useTab } from "../../browser/tab";
import type { MapText, SavedMapMessage } from "../../protocol/generated";
import { newMapHash } from "../../routes/maps";
import { Button } from "../../ui/Button";
import { CenteredScreen, Waiting } from "../../ui/CenteredScreen";
import { Confirmation } from "../../ui/Confirmation";
import { Pending } from "../../ui/Pending";
import { showToast } from "../../ui/toasts";
import { fetchMap } from "../api";
import { takeHandedMap } from "../handover";
import { LeftOutDialog } from "./dialogs/simpleDialogs";
import { Editor } from "./Editor";
import { Draft, storedDraft } from "./model/Draft";
import { same } from "./model/map";
import { leave } from "./panels/bars";
import { type Beginning, StartScreen } from "./StartScreen";
import { words } from "./wording";

/** The draft of a stored map. One that this browser holds is opened even if the map has changed or gone. */
function draftOf(id: string, saved: SavedMapMessage | undefined): Draft | undefined {
  const stored = storedDraft(id);
  const origin = saved?.is_mine ? { id, version: saved.map.version, file: saved.file } : undefined;
  if (!stored || same(stored.map, origin?.file)) return origin && new Draft(origin.file, origin);
  const isBehind = origin !== undefined && origin.version !== stored.version;
  showToast(isBehind ? `${words.conflicts.changed} ${words.draftIsBack}` : words.draftIsBack);
  return new Draft(stored.map, origin && !isBehind ? origin : { id, version: stored.version });
}

function newDraft(): Draft | undefined {
  const stored = storedDraft();
  return stored?.map.hexes.length ? new Draft(stored.map) : undefined;
}

let lastKey = 0;

/** Draws a new map, a copy of the map `from`, or changes the player's own map `id`. */
export function EditorPage({ id, from }: { id?: string; from?: string }) {
  const [opened, setOpened] = useState<{ draft: Draft; key: number }>();
  const [isChoosing, setChoosing] = useState(false);
  const [replacement, setReplacement] = useState<Beginning>();
  const [leftOut, setLeftOut] = useState<readonly MapText[]>([]);
  const [error, setError] = useState<string>();
  const [attempt, setAttempt] = useState(0);
  useTab({ title: `${words.drawMap} · hexhold` });

  function show(draft: Draft | undefined) {
    setOpened(draft && { draft, key: ++lastKey });
    setChoosing(!draft);
    setReplacement(undefined);
  }

  function begin({ map, leftOut = [] }: Beginning) {
    // An undo brings the replaced draft back.
    const draft = newDraft() ?? new Draft(map);
    draft.change(map);
    show(draft);
    setLeftOut(leftOut);
    location.replace(newMapHash());
  }

  function offer(beginning: Beginning) {
    const stored = storedDraft()?.map;
    if (stored?.hexes.length && !same(stored, beginning.map)) setReplacement(beginning);
    else begin(beginning);
  }

  function keepDraft() {
    show(newDraft());
    location.replace(newMapHash());
  }

  const follow = useEffectEvent(async (signal: AbortSignal) => {
    // Saving and beginning change the address, to that of the draft that is open already.
    if (opened && !from && opened.draft.state.origin?.id === id) return;
    setError(undefined);
    const wanted = id ?? from;
    const handed = wanted ? undefined : takeHandedMap();
    if (handed) return offer({ map: handed.file, leftOut: handed.left_out });
    if (!wanted) {
      const draft = newDraft();
      if (draft) showToast(words.newDraftIsBack);
      return show(draft);
    }
    setOpened(undefined);
    setChoosing(false);
    const answer = await fetchMap(wanted, signal).catch((failure: Error) => failure);
    if (signal.aborted) return;
    const draft = id ? draftOf(id, answer instanceof Error ? undefined : answer) : undefined;
    if (draft) show(draft);
    else if (answer instanceof Error) setError(answer.message);
    else offer({ map: answer.file });
  });

  useEffect(() => {
    const controller = new AbortController();
    follow(controller.signal);
    return () => controller.abort();
  }, [id, from, attempt]);

  const question = replacement && (
    <Confirmation
      title={words.replaceTitle}
      yes={words.replace}
      no={words.keepDraft}
      onConfirm={() => begin(replacement)}
      onClose={keepDraft}
    >
      <p>{words.replaceHelp(storedDraft()?.map.name ?? words.unnamed)}</p>
    </Confirmation>
  );

  if (error) {
    return (
      <CenteredScreen>
        <div className="paper centered-card">
          <Pending fetched={{ error, refetch: () => setAttempt(attempt + 1) }} />
          <Button onClick={leave}>{words.back}</Button>
        </div>
      </CenteredScreen>
    );
  }
  if (isChoosing) {
    return (
      <StartScreen current={opened?.draft.state.map} onPick={offer} onBack={opened ? () => setChoosing(false) : leave}>
        {question}
      </StartScreen>
    );
  }
  if (!opened) return question ? <CenteredScreen>{question}</CenteredScreen> : <Waiting />;
  return (
    <Editor key={opened.key} draft={opened.draft} onStartAnother={() => setChoosing(true)}>
      {leftOut.length > 0 && <LeftOutDialog texts={leftOut} onClose={() => setLeftOut([])} />}
    </Editor>
  );
}
