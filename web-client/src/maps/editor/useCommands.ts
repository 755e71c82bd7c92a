/** What the player asks of the server: to deal, save, share and play the map. */
import { useRef, useState } from "react";
import { HttpError, saveAs } from "../../net/http";
import type { Board, MapFile, MapReportMessage, SavedMapMessage } from "../../protocol/generated";
import { editMapHash } from "../../routes/maps";
import { showToast } from "../../ui/toasts";
import { checkMap, fetchMap, fileNameOfMap, saveMap, updateMap } from "../api";
import { openLobbyOn, playAgainstBots, returnToLobby } from "../play";
import type { Draft, Origin } from "./model/Draft";
import type { Check } from "./useCheck";
import { playableGames, whyUnplayable } from "./verdict";
import { words } from "./wording";

const CONFLICTS: Record<number, Conflict["cause"]> = { 403: "foreign", 404: "deleted", 409: "changed" };

/** The stored map is no longer the one that the draft began with. */
export interface Conflict {
  cause: "changed" | "deleted" | "foreign";
  saveAsNew(): void;
  overwrite(): void;
  dismiss(): void;
}

type Command = "deal" | "save" | "play" | "other";

export function useCommands(draft: Draft, check: Check) {
  const [busy, setBusy] = useState<Command>();
  const [conflict, setConflict] = useState<Conflict>();
  const [dealt, setDealt] = useState<{ map: MapFile; board: Board }>();
  // This is a ref, because state would change a render too late to stop a double tap.
  const running = useRef<Command>(undefined);
  const seed = useRef(0);

  async function run(command: Command, work: () => Promise<unknown>) {
    if (running.current) return running.current === command || showToast(words.oneMoment);
    running.current = command;
    setBusy(command);
    await work().catch(({ message }: Error) => showToast(message));
    running.current = undefined;
    setBusy(undefined);
  }

  /** A tap may come before the last stroke has been checked. */
  const reportOn = async (map: MapFile) => (check.isCurrent && check.report) || checkMap(map);

  function ifPlayable(command: Command, then: (map: MapFile, report: MapReportMessage) => Promise<unknown>) {
    const { map } = draft.state;
    run(command, async () => {
      const report = await reportOn(map);
      const why = whyUnplayable(report);
      return why ? showToast(why) : then(map, report);
    });
  }

  function saveThen(command: Command, then: (saved: Origin, report: MapReportMessage) => void) {
    const page = location.hash;
    ifPlayable(command, async (map, report) => {
      function finish({ map: { id, version } }: SavedMapMessage) {
        draft.savedAs({ id, version, file: map });
        // The player may have left meanwhile.
        if (location.hash !== page) return;
        location.replace(editMapHash(id));
        then({ id, version }, report);
      }
      const { origin } = draft.state;
      if (!origin) return finish(await saveMap(map));
      // The map may be gone although nothing has changed here.
      const store = draft.isSaved ? fetchIfUnchanged(origin) : updateMap(origin, map);
      return store.then(finish, (error: unknown) => {
        const cause = error instanceof HttpError && CONFLICTS[error.status];
        if (!cause) throw error;
        const dismiss = () => setConflict(undefined);
        const resolve = (how: () => Promise<SavedMapMessage>) => () =>
          run(command, () => how().then(finish).then(dismiss));
        setConflict({
          cause,
          dismiss,
          saveAsNew: resolve(() => saveMap(map)),
          overwrite: resolve(async () => updateMap((await fetchMap(origin.id)).map, map)),
        });
      });
    });
  }

  /** With no game named, it takes the first that the server lists. */
  const startWith = (start: typeof playAgainstBots) => (variant?: string) =>
    saveThen("play", (saved, report) => {
      const game = playableGames(report).find((game) => !variant || game.variant === variant);
      if (game) start(saved, game);
      else showToast(words.noGame);
    });

  return {
    busy,
    conflict,
    /** A deal is shown only for as long as the map stays as it is. */
    board: dealt?.map === draft.state.map ? dealt.board : undefined,
    endDeal: () => setDealt(undefined),
    deal: () =>
      run("deal", async () => {
        const { map } = draft.state;
        const report = await checkMap(map, ++seed.current);
        if (report.board) setDealt({ map, board: report.board });
        else showToast(whyUnplayable(report) ?? words.noGame);
      }),
    whenPlayable: (then: () => void) => ifPlayable("other", async () => then()),
    save: (then: () => void) => saveThen("save", then),
    playBots: startWith(playAgainstBots),
    playFriends: startWith(openLobbyOn),
    takeToLobby: () => saveThen("play", returnToLobby),
    /** Without the server the pools stay unfilled, but the drawing is still downloaded. */
    download: () =>
      run("other", async () => {
        const { map } = draft.state;
        const file = await reportOn(map).then(
          ({ file }) => file,
          () => map,
        );
        const text = `${JSON.stringify(file, undefined, 2)}\n`;
        await saveAs(fileNameOfMap(map.name), new Response(text, { headers: { "Content-Type": "application/json" } }));
      }),
    revert: (id: string) =>
      run("other", async () => {
        const { map, file } = await fetchMap(id);
        draft.change(file);
        draft.savedAs({ id, version: map.version, file });
      }),
  };
}

/** Fails as an update would, without making a new version. */
async function fetchIfUnchanged({ id, version }: Origin): Promise<SavedMapMessage> {
  const saved = await fetchMap(id);
  if (saved.map.version !== version) throw new HttpError(409, words.conflicts.changed);
  return saved;
}

export type Commands = ReturnType<typeof useCommands>;
