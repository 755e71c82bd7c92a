import { Suspense, useEffect, useMemo, useState } from "react";
import { Atlas } from "../../art/Atlas";
import { Copy, Pencil } from "../../art/glyphs";
import { Icon } from "../../art/Icon";
import { IslandPicture } from "../../lobby/IslandPreview";
import { MapPicture } from "../../lobby/maps/MapPicture";
import { PreviewTable } from "../../lobby/PreviewTable";
import { HttpError, type Send, sendWith, useFetch } from "../../net/http";
import { session, useMessage, useSession } from "../../net/useSession";
import { nameOfMap } from "../../protocol/catalog";
import type { MapGame, OwnMap, SavedMapMessage } from "../../protocol/generated";
import type { Received } from "../../protocol/types";
import { editMapHash, MAPS_HASH, mapHash, newMapHash } from "../../routes/maps";
import { roomHash } from "../../routes/rooms";
import { CenteredScreen } from "../../ui/CenteredScreen";
import { Pending } from "../../ui/Pending";
import { showToast } from "../../ui/toasts";
import { words as shell } from "../../wording/shell";
import { mapPath, saveMap } from "../api";
import { words } from "../wording";
import { DeleteButton, DownloadButton, DuplicateButton, ShareMap, TaskButton } from "./actions";
import { Frame } from "./Frame";
import { PlayMap, suitingGames } from "./PlayMap";

const NOT_FOUND = 404;

/** The map as a game would begin on it. The list's small picture stands in until the server has dealt that. */
function LargeMap({ map, game }: { map: OwnMap; game: MapGame | undefined }) {
  const online = useSession().connection === "online";
  const [preview, setPreview] = useState<Received<"preview">>();
  const { variant, usual_seats: seats } = game ?? {};
  useMessage("preview", setPreview);
  useEffect(() => {
    if (online && variant) session.send({ type: "read_preview", variant, seats, own_map: { id: map.id } });
  }, [online, variant, seats, map.id]);

  const small = <MapPicture board={map.board} />;
  return (
    <figure className="large-map paper">
      <Suspense fallback={small}>
        {preview ? (
          <PreviewTable room={{ code: "", variant: preview.variant, options: {}, seats: [] }} view={preview.view}>
            <IslandPicture label={words.picture} />
          </PreviewTable>
        ) : (
          small
        )}
      </Suspense>
      <figcaption className="hint">{words.dealtAnew}</figcaption>
    </figure>
  );
}

function Actions({ saved: { map, file, is_mine } }: { saved: SavedMapMessage }) {
  const show = ({ id }: OwnMap) => location.assign(mapHash(id));

  async function copy() {
    show((await saveMap(file)).map);
    showToast(words.copied);
  }

  return (
    <div className="map-actions">
      {!is_mine && (
        <TaskButton tone="green" task={copy}>
          <Icon art={Copy} /> {words.copyToMine}
        </TaskButton>
      )}
      <a className="button" href={is_mine ? editMapHash(map.id) : newMapHash(map.id)}>
        <Icon art={Pencil} /> {is_mine ? words.edit : words.openInEditor}
      </a>
      {is_mine && <DuplicateButton map={map} onDone={show} />}
      <DownloadButton map={map} />
      {is_mine && <DeleteButton map={map} onDone={() => location.replace(MAPS_HASH)} />}
    </div>
  );
}

function FoundMap({ saved }: { saved: SavedMapMessage }) {
  const { map } = saved;
  const [game, setGame] = useState(suitingGames(map)[0]);
  return (
    <Frame
      title={nameOfMap(map)}
      subtitle={
        <>
          {words.by(<bdi>{map.author}</bdi>)} · {shell.players(map.min_seats, map.max_seats)}
        </>
      }
      back={saved.is_mine ? { hash: MAPS_HASH, label: shell.myMaps } : { hash: roomHash(undefined), label: shell.home }}
    >
      <div className="map-page">
        <LargeMap map={map} game={game} />
        <div className="map-side">
          <section className="paper">
            <h2>{words.playIt}</h2>
            <PlayMap map={map} onChoose={setGame} />
          </section>
          <div className="paper">
            <Actions saved={saved} />
          </div>
          <section className="paper">
            <ShareMap map={map} />
          </section>
        </div>
      </div>
    </Frame>
  );
}

/** Where a map's link leads. It needs no name. */
export function MapPage({ id }: { id: string }) {
  const { token, pass } = useSession().welcome ?? {};
  const [isGone, setGone] = useState(false);
  const send = useMemo<Send>(
    () => (path, init) =>
      sendWith({ token, pass })(path, init).catch((error) => {
        setGone(error instanceof HttpError && error.status === NOT_FOUND);
        throw error;
      }),
    [token, pass],
  );
  const fetched = useFetch<SavedMapMessage>(send, mapPath(id));
  if (fetched.data) return <FoundMap saved={fetched.data} />;
  return (
    <CenteredScreen>
      <div className="paper centered-card">
        {isGone ? (
          <>
            <Icon art={Atlas} />
            <h1>{words.goneTitle}</h1>
            <p>{words.goneText}</p>
          </>
        ) : (
          <Pending fetched={fetched} />
        )}
        {fetched.error && (
          <a className="button" data-tone={isGone ? "gold" : undefined} href={roomHash(undefined)}>
            {shell.home}
          </a>
        )}
      </div>
    </CenteredScreen>
  );
}
