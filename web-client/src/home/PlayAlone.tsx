import { useState } from "react";
import { Arrow } from "../art/glyphs";
import { Icon } from "../art/Icon";
import { MapPicker } from "../lobby/maps/MapPicker";
import { RulesButton } from "../lobby/RulesButton";
import { forget, remember, rememberedOptions } from "../lobby/remembered";
import { SettingFields } from "../lobby/SettingFields";
import { changesInWords, mapOption, optionsInForce, optionsOffered } from "../protocol/catalog";
import type { GameInfo, Options } from "../protocol/types";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { setupOf } from "../variants/registry";
import { words } from "../wording/shell";

/** A game for one has no lobby: its house rules are chosen on its card, and kept for next time. */
export function PlayAlone({ game, play }: { game: GameInfo; play(options: Options): void }) {
  const [chosen, setChosen] = useState(() => rememberedOptions(game));
  const [choosing, setChoosing] = useState(false);
  const houseRules = optionsOffered(game, 1);
  const map = mapOption(game);
  const options = optionsInForce(game, 1, chosen);
  const changes = changesInWords(houseRules, options).length;
  const best = setupOf(game.id).bestTurns?.(options);

  function choose(change: Options) {
    remember(game, "options", change);
    setChosen({ ...chosen, ...change });
  }

  function reset() {
    forget(game);
    setChosen({});
  }

  const playButton = (
    <Button tone="gold" aria-label={words.playGame(game.title)} onClick={() => play(options)}>
      {words.play} <Icon art={Arrow} />
    </Button>
  );
  return (
    <>
      {best && <p className="hint">{words.bestSoFar(best)}</p>}
      <RulesButton game={game} options={options} />
      <div className="game-buttons">
        <Button aria-label={words.houseRulesOf(game.title)} onClick={() => setChoosing(true)}>
          {words.houseRules} {changes > 0 && `(${changes})`}
        </Button>
        {playButton}
      </div>
      {choosing && (
        <Dialog title={words.houseRulesOf(game.title)} onClose={() => setChoosing(false)}>
          {map && <MapPicker game={game} option={map} seats={1} options={options} onChange={choose} />}
          <SettingFields
            label={words.houseRules}
            settings={houseRules.filter((option) => option !== map)}
            values={options}
            editable
            onChange={choose}
          />
          {changes > 0 && <Button onClick={reset}>{words.backToDefaults}</Button>}
          {playButton}
        </Dialog>
      )}
    </>
  );
}
