import { Atlas } from "../art/Atlas";
import { Pencil } from "../art/glyphs";
import { Icon } from "../art/Icon";
import { MAPS_HASH, newMapHash } from "../routes/maps";
import { words } from "../wording/shell";

/** The home page's way to the player's maps and to the editor. */
export function MapsOffer() {
  return (
    <>
      <h2>{words.maps}</h2>
      <div className="maps-offer paper">
        <Icon art={Atlas} />
        <p>{words.mapsPitch}</p>
        <div className="row">
          <a className="button" href={MAPS_HASH}>
            {words.myMaps}
          </a>
          <a className="button" data-tone="gold" href={newMapHash()}>
            <Icon art={Pencil} /> {words.drawMap}
          </a>
        </div>
      </div>
    </>
  );
}
