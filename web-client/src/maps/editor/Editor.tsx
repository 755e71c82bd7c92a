import { type ReactNode, useMemo, useRef, useState } from "react";
import { middleOf, pointOf } from "../../board/geometry";
import type { MapFile, MapProblem } from "../../protocol/generated";
import { useStore } from "../../store";
import { Dialog } from "../../ui/Dialog";
import { useEscape } from "../../ui/hooks/useEscape";
import { useCompact } from "../../ui/hooks/useMedia";
import { useShortcuts } from "../../ui/hooks/useShortcut";
import { showToast } from "../../ui/toasts";
import { theme } from "../../variants/seafarers/looks";
import { translate } from "../../wording/server";
import { Canvas } from "./board/Canvas";
import { useFrame } from "./board/useFrame";
import { PoolsDialog } from "./dialogs/PoolsDialog";
import { SettingsDialog } from "./dialogs/SettingsDialog";
import { ConflictDialog, KeysDialog, MenuDialog, ShareDialog } from "./dialogs/simpleDialogs";
import { TrialDialog } from "./dialogs/TrialDialog";
import { poolName } from "./looks";
import type { Draft } from "./model/Draft";
import { isPlace } from "./model/grid";
import { newlyAutomatic, type PoolId } from "./model/pools";
import { applied, DEALT, TOOL_KEYS, TOOLS, withinLimit } from "./model/tools";
import { ActionBar, type DialogName, TopBar, ViewButtons, ZOOM_STEP } from "./panels/bars";
import { GameList, ProblemList, StatusLine } from "./panels/Report";
import { hintFor, Toolbox } from "./panels/Toolbox";
import { useBrush } from "./useBrush";
import { useCheck } from "./useCheck";
import { useCommands } from "./useCommands";
import { useDraftGuards } from "./useDraftGuards";
import { useTrial } from "./useTrial";
import { playableGames, problemsOf } from "./verdict";
import { words } from "./wording";

interface EditorProps {
  draft: Draft;
  onStartAnother(): void;
  children: ReactNode;
}

export function Editor({ draft, onStartAnother, children }: EditorProps) {
  const { map, origin, isAtRisk } = useStore(draft);
  const check = useCheck(map);
  const commands = useCommands(draft, check);
  const control = useBrush(map, commands.endDeal);
  const frame = useFrame(map);
  const trials = useTrial();
  const isCompact = useCompact();
  const cursor = useRef<SVGGElement>(null);
  const [dialog, open] = useState<DialogName>();
  const [pool, setPool] = useState<PoolId>(0);
  const [tapped, setTapped] = useState<MapProblem>();
  useDraftGuards(draft);

  const { brush, pans } = control;
  const { board } = commands;
  // An empty map is not reported as a problem.
  const problems = useMemo(() => (check.report?.file.hexes.length ? problemsOf(check.report) : []), [check.report]);
  const shown = problems.find((problem) => problem === tapped);
  const most = check.report?.limits.hexes ?? Number.POSITIVE_INFINITY;
  const close = () => open(undefined);
  const save = () => commands.save(() => showToast(words.saved));

  function change(next: MapFile, topic?: string) {
    if (next.hexes.length > Math.max(most, map.hexes.length)) showToast(words.tooManyHexes(most, next.hexes.length));
    else draft.change(next, topic);
  }

  function apply(places: readonly string[]) {
    if (board) return commands.endDeal();
    if (pans) return showToast(words.pickToolFirst);
    const fitting = withinLimit(map, brush, places, most);
    const next = applied(map, brush, fitting);
    // Repainting a hex the same way needs no message. With the other tools, no change means that the tap missed.
    const missed = next === map && ["number", "harbor", "figure", "zone"].includes(brush.tool);
    const refilled = newlyAutomatic(map, next);
    if (missed) showToast(hintFor(brush, map));
    if (refilled.length > 0) showToast(words.nowAutomatic(refilled.map(poolName).join(", ")));
    if (fitting.length < places.length) showToast(words.mapIsFull(most));
    draft.change(next);
  }

  function openPool(id: PoolId) {
    setPool(id);
    open("pools");
  }

  function showProblem(problem: MapProblem) {
    const points = problem.places.filter(isPlace).map(pointOf);
    setTapped(problem);
    commands.endDeal();
    close();
    if (points.length > 0) frame.control.goTo(points, middleOf(points));
    if (problem.pool !== undefined) openPool(problem.pool);
    else if (points.length === 0) showToast(translate(problem.text));
  }

  function paintInto(chosen: number) {
    control.setPool(chosen);
    control.pick("land", DEALT);
    close();
  }

  useEscape(board && commands.endDeal);
  useShortcuts({
    ...Object.fromEntries(TOOLS.map((tool) => [TOOL_KEYS[tool], () => control.cycle(tool)])),
    b: () => cursor.current?.focus(),
    d: commands.deal,
    p: () => open("pools"),
    m: () => control.setPans(!pans),
    "+": () => frame.zoom(ZOOM_STEP),
    "-": () => frame.zoom(1 / ZOOM_STEP),
    "0": frame.fit,
    "?": () => open("keys"),
    "Control+z": () => draft.undo(),
    "Control+Z": () => draft.redo(),
    "Control+y": () => draft.redo(),
    "Control+s": save,
  });

  const hint = board ? words.hints.dealt : pans ? words.hints.pan : hintFor(brush, map);
  const games = <GameList check={check} commands={commands} />;
  return (
    <main className="sea editor" style={theme as object} data-dealt={board !== undefined}>
      <TopBar draft={draft} open={open} />
      <div className="editor-stage">
        <Canvas
          frame={frame}
          map={map}
          board={board}
          brush={brush}
          pans={pans}
          problems={problems}
          shown={shown}
          cursorRef={cursor}
          onApply={apply}
        />
        <div className="editor-notes">
          <p className="editor-hint" aria-live="polite">
            {hint}
          </p>
          {isAtRisk && (
            <p className="editor-risk" role="alert">
              {words.atRisk}
            </p>
          )}
        </div>
        <ViewButtons frame={frame} control={control} />
      </div>
      <Toolbox
        map={map}
        control={control}
        isIdle={pans || board !== undefined}
        onChange={change}
        onFogPool={() => openPool("fog")}
      />
      <StatusLine
        map={map}
        check={check}
        problems={problems}
        shown={shown}
        onShow={showProblem}
        onOpen={() => open("report")}
      />
      {!isCompact && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <section className="editor-report paper" aria-label={words.report} tabIndex={0}>
          <ProblemList
            problems={problems.filter((problem) => problem !== (shown ?? problems[0]))}
            onShow={showProblem}
          />
          {games}
        </section>
      )}
      <ActionBar isSaved={draft.isSaved} check={check} commands={commands} onSave={save} open={open} />

      {dialog === "menu" && (
        <MenuDialog draft={draft} commands={commands} open={open} onStartAnother={onStartAnother} onClose={close} />
      )}
      {dialog === "settings" && (
        <SettingsDialog map={map} nameLength={check.report?.limits.name_length} onChange={change} onClose={close} />
      )}
      {dialog === "pools" && (
        <PoolsDialog
          map={map}
          check={check}
          id={pool}
          onSelect={setPool}
          onChange={change}
          onPaintInto={paintInto}
          onClose={close}
        />
      )}
      {dialog === "report" && (
        <Dialog title={words.report} prose onClose={close}>
          {check.failure && <p className="error-text">{check.failure.sentence}</p>}
          <ProblemList problems={problems} onShow={showProblem} />
          {games}
        </Dialog>
      )}
      {dialog === "trial" && (
        <TrialDialog map={map} games={playableGames(check.report)} trials={trials} onClose={close} />
      )}
      {dialog === "share" && origin && <ShareDialog id={origin.id} name={map.name ?? words.unnamed} onClose={close} />}
      {dialog === "keys" && <KeysDialog onClose={close} />}
      {commands.conflict && <ConflictDialog conflict={commands.conflict} />}
      {children}
    </main>
  );
}
