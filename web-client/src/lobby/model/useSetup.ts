import { useEffect, useEffectEvent, useRef, useState } from "react";
import { fetchMap } from "../../maps/api";
import { session } from "../../net/useSession";
import { changesInWords, optionsInForce } from "../../protocol/catalog";
import type { OwnMap } from "../../protocol/generated";
import type { GameInfo, Options, Room, Welcome } from "../../protocol/types";
import { mayConfigure } from "../../social/roles";
import { USUAL_SETTINGS } from "../../social/settings";
import { settingsThatMatter } from "../../social/TableSettings";
import { showToast } from "../../ui/toasts";
import { translate } from "../../wording/server";
import { words } from "../../wording/shell";
import type { PlayersMap } from "../maps/choices";
import { takeBroughtMap } from "../maps/drawing";
import { hasUnusualMap, refusalOfMap, tableFor, withUsualMap } from "../maps/fitting";
import { refusalToConfigure } from "./configure";
import { forget, remember, rememberedLevel, rememberedOptions, rememberMap, USUAL_LEVEL } from "./remembered";
import { type ChosenMap, changed, chosenMap, hasUsualRules, optionsFor, type Setup } from "./setup";

/** An edit is shown for this long, and then the set-up from the server replaces it. */
const DRAFT_MS = 2000;

/** The room's set-up, and the host's ways to change it. Each choice is remembered for the game's next lobby. */
export interface SetupEditor {
  game: GameInfo;
  setup: Setup;
  /** The level of the next bot. */
  level: string;
  /** Whether `reset` would change nothing. */
  isUsual: boolean;
  /** Whether an edit is shown that the server has not been sent, because its map is still being checked. */
  isUnsent: boolean;
  chooseGame(game: GameInfo): void;
  chooseSeats(seats: number): void;
  chooseOptions(change: Options): void;
  /** Without a map it goes back to the game's own, of which the house rule `map` picks one. */
  chooseMap(map: PlayersMap | undefined, options?: Options): void;
  chooseLevel(level: string): void;
  reset(): void;
}

/** A map that came with a record has no id, and the server knows it by the empty one. */
function setupIn({ variant, seats, options, own_map, preview }: Room): Setup {
  const map = own_map && chosenMap(own_map, preview?.board);
  return { variant, seats: seats.length, options, own_map: map };
}

/** Quick edits build on each other, without waiting for the server's answers. */
export function useSetup(room: Room, welcome: Welcome): SetupEditor | undefined {
  const [draft, setDraft] = useState<Setup>();
  const [chosenLevel, setLevel] = useState<string>();
  const [isUnsent, setUnsent] = useState(false);
  const edits = useRef(0);
  const lastAnswer = useRef<Promise<unknown>>(undefined);
  useEffect(() => {
    if (!draft || isUnsent) return;
    const timer = setTimeout(() => setDraft(undefined), DRAFT_MS);
    return () => clearTimeout(timer);
  }, [draft, isUnsent]);

  const setup = draft ?? setupIn(room);
  const game = welcome.games.find(({ id }) => id === setup.variant);

  async function refusalOf(wanted: Setup, to: GameInfo, edit: number) {
    if (!wanted.own_map) {
      const sameTable = wanted.variant === room.variant && wanted.seats === room.seats.length;
      return !sameTable && hasUnusualMap(wanted, to) ? refusalOfMap(wanted) : undefined;
    }
    // A refusal does not say which request it answers, so these go one at a time.
    await lastAnswer.current;
    if (edit !== edits.current) return undefined;
    const answer = refusalToConfigure(wanted);
    lastAnswer.current = answer;
    return answer;
  }

  async function changeTo(to: GameInfo, part: Partial<Setup>) {
    const edit = ++edits.current;
    const wanted = changed(setup, part, to, rememberedOptions(to));
    setDraft(wanted);
    setUnsent(true);
    const refusal = await refusalOf(wanted, to, edit);
    // A later edit has built on this one meanwhile.
    if (edit !== edits.current) return;
    setUnsent(false);
    if (wanted.own_map && !refusal) return setDraft(undefined);
    const plain = wanted.own_map ? changed(setup, { ...part, own_map: undefined }, to, rememberedOptions(to)) : wanted;
    if (wanted.own_map) rememberMap(to, undefined);
    const next = refusal ? withUsualMap(plain, to, refusal) : wanted;
    setDraft(next);
    session.send({ type: "configure", ...next });
  }

  /** A map that was drawn for this lobby matters more than the game and the seats, so those give way to it. */
  const takeDrawn = useEffectEvent((map: OwnMap) => {
    const table = tableFor(map, setup, room.seats.filter(({ kind }) => kind !== "empty").length);
    const to = welcome.games.find(({ id }) => id === (table ?? setup).variant);
    if (!to) return;
    const why = map.games.find(({ variant }) => variant === setup.variant)?.refusal;
    if (to !== game) showToast(words.gameReplaced(why ? translate(why) : "", to.title).trim());
    changeTo(to, { seats: table?.seats, own_map: chosenMap(map, map.board) });
  });

  // The host may have chosen something else while the map was being fetched.
  const takeRemembered = useEffectEvent(
    (map: ChosenMap) => game && edits.current === 0 && changeTo(game, { own_map: map }),
  );

  const takeBrought = useEffectEvent(() => {
    const { id, isDrawn } = takeBroughtMap(room.code) ?? {};
    if (!id || !mayConfigure(room)) return;
    fetchMap(id).then(
      ({ map }) => (isDrawn ? takeDrawn(map) : takeRemembered(chosenMap(map, map.board))),
      ({ message }: Error) => (isDrawn ? showToast(message) : takeRemembered({ id })),
    );
  });
  useEffect(() => takeBrought(), []);

  if (!game) return undefined;
  const level = chosenLevel ?? rememberedLevel(game, welcome);
  const usualSeats = Math.max(game.usual_seats, room.seats.filter(({ kind }) => kind === "person").length);
  const change = (part: Partial<Setup>) => changeTo(game, part);

  return {
    game,
    setup,
    level,
    isUnsent,
    isUsual:
      setup.seats === usualSeats &&
      level === USUAL_LEVEL &&
      hasUsualRules(game, setup) &&
      changesInWords(settingsThatMatter(room, welcome), room.settings).length === 0,
    chooseGame: (other) => changeTo(other, {}),
    chooseSeats(seats) {
      remember(game, "seating", { seats });
      change({ seats });
    },
    chooseOptions(options) {
      remember(game, "options", options);
      change({ options });
    },
    chooseMap(map, options = {}) {
      const own_map = map && chosenMap(map, map.board);
      remember(game, "options", options);
      rememberMap(game, own_map?.id);
      // The seats may have come from another game, and a map suits only some tables.
      remember(game, "seating", { seats: setup.seats });
      change({ own_map, options });
    },
    chooseLevel(level) {
      remember(game, "seating", { level });
      setLevel(level);
    },
    reset() {
      forget(game);
      setLevel(undefined);
      const options = optionsInForce(game, usualSeats, optionsFor(game, usualSeats));
      change({ seats: usualSeats, options, own_map: undefined });
      session.send({ type: "change_settings", ...USUAL_SETTINGS, draw_order: room.settings.draw_order });
    },
  };
}
