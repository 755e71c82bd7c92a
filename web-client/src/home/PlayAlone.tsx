import { useState } from "react";
import { Arrow } from "../art/glyphs";
import { Icon } from "../art/Icon";
import { readStoredJson, writeStored } from "../browser/storage";
import { OptionFields } from "../lobby/HouseRules";
import { optionsStillOffered } from "../lobby/setup";
import type { GameInfo, Options } from "../protocol/types";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { bestUnder } from "../variants/solitaire/best";
import { words } from "../wording/shell";

/** A game for one has no lobby: its house rules are chosen on its card, and kept for next time. */
export function PlayAlone({ game, play }: { game: GameInfo; play(options: Options): void }) {
  const [options, setOptions] = useState(() => optionsStillOffered(game, readStoredJson(`options.${game.id}`)));
  const [choosing, setChoosing] = useState(false);
  const changes = game.options.filter(({ key, default: standard }) => (options[key] ?? standard) !== standard);
  // Each set of house rules has a best of its own.
  const best = bestUnder(
    Object.fromEntries(game.options.map(({ key, default: usual }) => [key, options[key] ?? usual])),
  );

  function change(next: Options) {
    setOptions(next);
    writeStored(`options.${game.id}`, JSON.stringify(next));
  }

  const playButton = (
    <Button tone="gold" className="button grow" aria-label={words.playGame(game.title)} onClick={() => play(options)}>
      {words.play} <Icon art={Arrow} />
    </Button>
  );
  return (
    <>
      {best && <p className="hint">{words.bestSoFar(best.turns)}</p>}
      <div className="row">
        <Button aria-label={words.houseRulesOf(game.title)} onClick={() => setChoosing(true)}>
          {words.houseRules} {changes.length > 0 && `(${changes.length})`}
        </Button>
        {playButton}
        {choosing && (
          <Dialog title={words.houseRulesOf(game.title)} onClose={() => setChoosing(false)}>
            <OptionFields game={game} setup={{ variant: game.id, seats: 1, options }} editable onChange={change} />
            {playButton}
          </Dialog>
        )}
      </div>
    </>
  );
}
