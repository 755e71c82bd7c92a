import { useState } from "react";
import { Arrow, Dots, Pencil } from "../../art/glyphs";
import { Icon } from "../../art/Icon";
import { MapPicture } from "../../lobby/maps/MapPicture";
import { useTitles } from "../../net/useSession";
import { nameOfMap } from "../../protocol/catalog";
import type { OwnMap } from "../../protocol/generated";
import { editMapHash, mapHash, newMapHash } from "../../routes/maps";
import { roomHash } from "../../routes/rooms";
import { Button, IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Pending } from "../../ui/Pending";
import { Showcase } from "../../variants/classic/Showcase";
import { words as shell } from "../../wording/shell";
import { timeSince } from "../../wording/timeSince";
import { useOwnMaps } from "../api";
import { words } from "../wording";
import { DeleteButton, DownloadButton, DuplicateButton, ShareMap } from "./actions";
import { Frame } from "./Frame";
import { PlayMap, suitingGames } from "./PlayMap";
import { Upload } from "./Upload";

function MapEntry({ map, onChange }: { map: OwnMap; onChange(): void }) {
  const titleOf = useTitles();
  const [shown, setShown] = useState<"play" | "more">();
  const name = nameOfMap(map);
  const games = suitingGames(map);
  const close = () => setShown(undefined);

  function changed() {
    close();
    onChange();
  }

  return (
    <li className="shelved-map paper">
      <a href={mapHash(map.id)}>
        <MapPicture board={map.board} />
        <div>
          <h2>
            <bdi>{name}</bdi>
          </h2>
          <p className="hint">
            {shell.players(map.min_seats, map.max_seats)} · {timeSince(map.changed_at)}
          </p>
          <p className="map-games">
            {games.map(({ variant }) => (
              <span key={variant} className="tag">
                {titleOf(variant)}{" "}
              </span>
            ))}
          </p>
        </div>
      </a>
      <div className="row">
        <Button tone="gold" className="button grow" aria-label={words.playMap(name)} onClick={() => setShown("play")}>
          {shell.play} <Icon art={Arrow} />
        </Button>
        <a className="button" href={editMapHash(map.id)} aria-label={words.editMap(name)}>
          <Icon art={Pencil} /> {words.edit}
        </a>
        <IconButton art={Dots} label={words.moreFor(name)} onClick={() => setShown("more")} />
      </div>
      {shown && (
        <Dialog title={<bdi>{name}</bdi>} onClose={close}>
          {shown === "play" ? (
            <PlayMap map={map} />
          ) : (
            <>
              <div className="map-actions">
                <DuplicateButton map={map} onDone={changed} />
                <DownloadButton map={map} />
                <DeleteButton map={map} onDone={changed} />
              </div>
              <ShareMap map={map} />
            </>
          )}
        </Dialog>
      )}
    </li>
  );
}

/** The player's maps, and the ways to get another. */
export function Library() {
  const fetched = useOwnMaps();
  const { maps, limits } = fetched.data ?? {};
  const isEmpty = maps?.length === 0;
  const whyNot = maps && limits && maps.length >= limits.maps && words.full(limits.maps);
  return (
    <Frame
      title={shell.myMaps}
      subtitle={maps && limits && !isEmpty && words.quota(maps.length, limits.maps)}
      back={{ hash: roomHash(undefined), label: shell.home }}
    >
      <section className="new-maps paper" data-empty={isEmpty}>
        {isEmpty && (
          <>
            <svg className="sea inked" viewBox="-370 -320 740 640" aria-hidden>
              <Showcase />
            </svg>
            <h2>{words.emptyTitle}</h2>
            <p>{words.emptyText}</p>
          </>
        )}
        <div className="map-actions">
          <Button tone="gold" whyNot={whyNot} onClick={() => location.assign(newMapHash())}>
            <Icon art={Pencil} /> {shell.drawMap}
          </Button>
          <Upload limits={limits} onAdded={fetched.refetch} />
        </div>
        <p className="hint">{whyNot || words.uploadHelp}</p>
      </section>
      {maps ? (
        <ul className="shelved-maps" aria-label={shell.myMaps}>
          {maps.map((map) => (
            <MapEntry key={map.id} map={map} onChange={fetched.refetch} />
          ))}
        </ul>
      ) : (
        <div className="paper">
          <Pending fetched={fetched} />
        </div>
      )}
    </Frame>
  );
}
