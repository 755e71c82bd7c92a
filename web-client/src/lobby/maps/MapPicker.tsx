import "./maps.css";
import { useId } from "react";
import { Tick } from "../../art/glyphs";
import { Icon } from "../../art/Icon";
import { optionsInForce, valueInWords } from "../../protocol/catalog";
import type { ListedMap } from "../../protocol/generated";
import type { GameInfo, OptionInfo, Options } from "../../protocol/types";
import { Pending } from "../../ui/Pending";
import { pointsOn } from "../../variants/houseRules";
import { translate } from "../../wording/server";
import { words } from "../../wording/shell";
import { MapPicture } from "./MapPicture";
import { useMaps } from "./mapList";

interface MapPickerProps {
  game: GameInfo;
  /** The game's house rule `map`. */
  option: OptionInfo;
  seats: number;
  options: Options;
  /** Without it, only the chosen map is shown. */
  onChange?(change: Options): void;
}

/** The seats that a map takes in this game, and the points that win on it under these house rules. */
function factsOf(map: ListedMap, { game, seats, options }: MapPickerProps): string[] {
  const [fewest, most] = [Math.max(map.min_seats, game.min_seats), Math.min(map.max_seats, game.max_seats)];
  const points = Number(optionsInForce(game, seats, options).points_to_win) || pointsOn(map.board, game);
  return [most > 1 && fewest <= most && words.players(fewest, most), points && words.pointsWin(points)].filter(
    (fact) => typeof fact === "string",
  );
}

function MapFace({ id, map, picker }: { id: string; map: ListedMap; picker: MapPickerProps }) {
  return (
    <>
      <MapPicture board={map.board} />
      <span className="map-text">
        <b id={`${id}-name`}>{valueInWords(picker.option, map.key)}</b>
        <span id={`${id}-facts`} className="map-facts">
          {factsOf(map, picker).map((fact) => (
            <span key={fact}>{fact} </span>
          ))}
          {map.refusal && <span className="map-refusal">{translate(map.refusal)}</span>}
        </span>
      </span>
    </>
  );
}

/** A game's maps as pictures. One that cannot be played says why. */
export function MapPicker(picker: MapPickerProps) {
  const { game, option, seats, options, onChange } = picker;
  const group = useId();
  const { maps, ...fetched } = useMaps(game.id, seats);
  const chosen = options.map ?? option.default;
  if (!maps) {
    return (
      <div className="maps-pending" data-one={!onChange}>
        <Pending fetched={fetched} />
      </div>
    );
  }
  if (!onChange) {
    const map = maps.find(({ key }) => key === chosen);
    return <div className="map-chosen">{map && <MapFace id={group} map={map} picker={picker} />}</div>;
  }
  return (
    <div className="maps" data-setting="map" role="radiogroup" aria-label={option.label}>
      {maps.map((map) => (
        <label key={map.key} className="map">
          <input
            type="radio"
            name={group}
            value={map.key}
            aria-labelledby={`${group}${map.key}-name`}
            aria-describedby={`${group}${map.key}-facts`}
            checked={map.key === chosen}
            disabled={map.refusal !== undefined}
            onChange={() => onChange({ map: map.key })}
          />
          <MapFace id={group + map.key} map={map} picker={picker} />
          {map.key === chosen && <Icon art={Tick} />}
        </label>
      ))}
    </div>
  );
}
