import { useEffect, useRef, useState } from "react";
import { session } from "../net/useSession";
import { changesInWords, optionsInForce } from "../protocol/catalog";
import type { GameInfo, Options, Room, Welcome } from "../protocol/types";
import { USUAL_SETTINGS } from "../social/settings";
import { settingsThatMatter } from "../social/TableSettings";
import { hasUnusualMap, refusalOfMap, withUsualMap } from "./maps/fitting";
import { forget, remember, rememberedLevel, rememberedOptions, USUAL_LEVEL } from "./remembered";
import { changed, hasUsualRules, optionsFor, type Setup } from "./setup";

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
  chooseLevel(level: string): void;
  reset(): void;
}

/** Quick edits build on each other, without waiting for the server's answers. */
export function useSetup(room: Room, welcome: Welcome): SetupEditor | undefined {
  const [draft, setDraft] = useState<Setup>();
  const [chosenLevel, setLevel] = useState<string>();
  const [isUnsent, setUnsent] = useState(false);
  const edits = useRef(0);
  useEffect(() => {
    if (!draft || isUnsent) return;
    const timer = setTimeout(() => setDraft(undefined), DRAFT_MS);
    return () => clearTimeout(timer);
  }, [draft, isUnsent]);

  const setup = draft ?? { variant: room.variant, seats: room.seats.length, options: room.options };
  const game = welcome.games.find(({ id }) => id === setup.variant);
  if (!game) return undefined;
  const level = chosenLevel ?? rememberedLevel(game, welcome);
  const usualSeats = Math.max(game.usual_seats, room.seats.filter(({ kind }) => kind === "person").length);

  const change = async (part: Partial<Setup>, to = game) => {
    const edit = ++edits.current;
    const wanted = changed(setup, part, to, rememberedOptions(to));
    setDraft(wanted);
    setUnsent(true);
    const sameTable = wanted.variant === room.variant && wanted.seats === room.seats.length;
    const refusal = !sameTable && hasUnusualMap(wanted, to) && (await refusalOfMap(wanted));
    // A later edit has built on this one meanwhile.
    if (edit !== edits.current) return;
    const next = refusal ? withUsualMap(wanted, to, refusal) : wanted;
    setDraft(next);
    setUnsent(false);
    session.send({ type: "configure", ...next });
  };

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
    chooseGame: (other) => change({}, other),
    chooseSeats(seats) {
      remember(game, "seating", { seats });
      change({ seats });
    },
    chooseOptions(options) {
      remember(game, "options", options);
      // The seats may have come from another game, and a map suits only some tables.
      if ("map" in options) remember(game, "seating", { seats: setup.seats });
      change({ options });
    },
    chooseLevel(level) {
      remember(game, "seating", { level });
      setLevel(level);
    },
    reset() {
      forget(game);
      setLevel(undefined);
      change({ seats: usualSeats, options: optionsInForce(game, usualSeats, optionsFor(game, usualSeats)) });
      session.send({ type: "change_settings", ...USUAL_SETTINGS, draw_order: room.settings.draw_order });
    },
  };
}
