import "./maps.css";
import { useId, useState } from "react";
import { Tick } from "../../art/glyphs";
import { Icon } from "../../art/Icon";
import { GamePicture } from "../../home/GamePicture";
import { useOwnMaps } from "../../maps/api";
import type { Options } from "../../protocol/types";
import { Button } from "../../ui/Button";
import { Pending } from "../../ui/Pending";
import { translate } from "../../wording/server";
import { words } from "../../wording/shell";
import { builtInChoices, type Choice, type MapTable, ownChoices, type PlayersMap } from "./choices";
import { MapPicture } from "./MapPicture";
import { useMaps } from "./mapList";

/** More of the player's maps than these would push the house rules out of sight. */
const OWN_MAPS_AT_FIRST = 5;

function MapFace({ id, choice, variant }: { id: string; choice: Choice; variant: string }) {
  const { name, board, facts, note, refusal } = choice;
  return (
    <>
      {board ? (
        <MapPicture board={board} />
      ) : (
        <span className="map-picture">
          <GamePicture id={variant} />
        </span>
      )}
      <span className="map-text">
        <b id={`${id}-name`}>
          <bdi>{name}</bdi>
        </b>
        <span id={`${id}-facts`} className="map-facts">
          {facts.map((fact) => (
            <span key={fact}>{fact} </span>
          ))}
          {(refusal || note) && <span className="map-refusal">{refusal ? translate(refusal) : note}</span>}
        </span>
      </span>
    </>
  );
}

export function ChosenMap({ table }: { table: MapTable }) {
  const id = useId();
  const { maps, ...fetched } = useMaps(table.game.id, table.seats);
  const choice = [...builtInChoices(maps ?? [], table), ...ownChoices([], table)].find(({ isChosen }) => isChosen);
  if (!choice && !maps) {
    return (
      <div className="maps-pending" data-one>
        <Pending fetched={fetched} />
      </div>
    );
  }
  return <div className="map-chosen">{choice && <MapFace id={id} choice={choice} variant={table.game.id} />}</div>;
}

interface MapPickerProps {
  table: MapTable;
  onChange(map: PlayersMap | undefined, options?: Options): void;
}

/** A game's maps and the player's own, as pictures. One that cannot be played says why. */
export function MapPicker({ table, onChange }: MapPickerProps) {
  const { game, seats } = table;
  const group = useId();
  const [showsAll, setShowsAll] = useState(false);
  const { maps, ...fetched } = useMaps(game.id, seats);
  const mine = useOwnMaps({ variant: game.id, seats });
  if (!maps) {
    return (
      <div className="maps-pending" data-one={false}>
        <Pending fetched={fetched} />
      </div>
    );
  }
  const own = ownChoices(mine.data?.maps ?? [], table);
  const shown = own.filter(({ isChosen, note }, index) => showsAll || isChosen || note || index < OWN_MAPS_AT_FIRST);
  return (
    <>
      <div className="maps" data-setting="map" role="radiogroup" aria-label={words.map}>
        {[...builtInChoices(maps, table), ...shown].map((choice) => (
          <label key={choice.key} className="map">
            <input
              type="radio"
              name={group}
              value={choice.key}
              aria-labelledby={`${group}${choice.key}-name`}
              aria-describedby={`${group}${choice.key}-facts`}
              checked={choice.isChosen}
              disabled={choice.refusal !== undefined}
              onChange={() => onChange(choice.map, choice.options)}
            />
            <MapFace id={group + choice.key} choice={choice} variant={game.id} />
            {choice.isChosen && <Icon art={Tick} />}
          </label>
        ))}
      </div>
      {shown.length < own.length && (
        <Button onClick={() => setShowsAll(true)}>{words.allMyMaps(mine.data?.maps.length ?? 0)}</Button>
      )}
      {mine.error && <Pending fetched={mine} />}
    </>
  );
}
