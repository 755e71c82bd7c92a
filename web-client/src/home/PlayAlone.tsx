import { useState } from "react";
import { Arrow } from "../art/glyphs";
import { Icon } from "../art/Icon";
import type { PlayersMap } from "../lobby/maps/choices";
import { MapPicker } from "../lobby/maps/MapPicker";
import { forget, remember, rememberedOptions } from "../lobby/model/remembered";
import { RulesButton } from "../lobby/RulesButton";
import { SettingFields } from "../lobby/SettingFields";
import { changesInWords, mapOption, optionsInForce, optionsOffered } from "../protocol/catalog";
import type { GamePlan } from "../protocol/plans";
import type { GameInfo, Options } from "../protocol/types";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { setupOf } from "../variants/registry";
import { words } from "../wording/shell";

/** A game for one has no lobby: its house rules are chosen on its card, and kept for next time. */
export function PlayAlone({ game, play }: { game: GameInfo; play(plan: GamePlan): void }) {
  const [chosen, setChosen] = useState(() => rememberedOptions(game));
  const [choosing, setChoosing] = useState(false);
  // It is not remembered, because a map that has gone would keep the next game from starting.
  const [ownMap, setOwnMap] = useState<PlayersMap>();
  const own_map = ownMap && { id: ownMap.id };
  const houseRules = optionsOffered(game, 1);
  const map = mapOption(game);
  const options = optionsInForce(game, 1, chosen);
  const otherRules = houseRules.filter((option) => option !== map);
  const changes = changesInWords(ownMap ? otherRules : houseRules, options).length + (ownMap ? 1 : 0);
  const best = setupOf(game.id).bestTurns?.(options, ownMap);

  function choose(change: Options) {
    remember(game, "options", change);
    setChosen({ ...chosen, ...change });
  }

  function chooseMap(picked: PlayersMap | undefined, change: Options = {}) {
    setOwnMap(picked);
    choose(change);
  }

  function reset() {
    setOwnMap(undefined);
    forget(game);
    setChosen({});
  }

  const playButton = (
    <Button
      tone="gold"
      aria-label={words.playGame(game.title)}
      onClick={() => play({ variant: game.id, seats: 1, options, own_map })}
    >
      {words.play} <Icon art={Arrow} />
    </Button>
  );
  return (
    <>
      {best && <p className="hint">{words.bestSoFar(best)}</p>}
      <RulesButton game={game} options={options} map={ownMap} />
      <div className="game-buttons">
        <Button aria-label={words.houseRulesOf(game.title)} onClick={() => setChoosing(true)}>
          {words.houseRules} {changes > 0 && `(${changes})`}
        </Button>
        {playButton}
      </div>
      {choosing && (
        <Dialog title={words.houseRulesOf(game.title)} onClose={() => setChoosing(false)}>
          <MapPicker table={{ game, seats: 1, options, own_map }} onChange={chooseMap} />
          <SettingFields label={words.houseRules} settings={otherRules} values={options} editable onChange={choose} />
          {changes > 0 && <Button onClick={reset}>{words.backToDefaults}</Button>}
          {playButton}
        </Dialog>
      )}
    </>
  );
}
