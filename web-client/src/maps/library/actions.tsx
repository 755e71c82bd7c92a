/** What can be done with a saved map, from the list and from its own page. */
import { useState } from "react";
import { Bin, Copy, Download } from "../../art/glyphs";
import { Icon } from "../../art/Icon";
import { nameOfMap } from "../../protocol/catalog";
import type { OwnMap } from "../../protocol/generated";
import { mapHash } from "../../routes/maps";
import { ShareLink } from "../../share/ShareLink";
import { Button, type ButtonProps } from "../../ui/Button";
import { Confirmation } from "../../ui/Confirmation";
import { showToast } from "../../ui/toasts";
import { deleteMap, downloadMap, fetchLibrary, fetchMap, saveMap } from "../api";
import { nameOfCopy } from "../names";
import { words } from "../wording";

/** A button that is greyed while its request is on its way, and says why if that fails. */
export function TaskButton({ task, ...rest }: ButtonProps & { task(): Promise<unknown> }) {
  const [busy, setBusy] = useState(false);

  function run() {
    if (busy) return;
    setBusy(true);
    task()
      .catch(({ message }: Error) => showToast(message))
      .finally(() => setBusy(false));
  }

  return <Button greyed={busy} onClick={run} {...rest} />;
}

export function DownloadButton({ map }: { map: OwnMap }) {
  return (
    <TaskButton task={() => downloadMap(map)}>
      <Icon art={Download} /> {words.download}
    </TaskButton>
  );
}

export function DuplicateButton({ map, onDone }: { map: OwnMap; onDone(copy: OwnMap): void }) {
  // The server keeps one file only once for a player, so the copy needs another name.
  async function duplicate() {
    const [{ file }, { maps, limits }] = await Promise.all([fetchMap(map.id), fetchLibrary()]);
    const name = nameOfCopy(nameOfMap(map), maps.map(nameOfMap), limits.name_length);
    const copy = await saveMap({ ...file, name });
    showToast(words.duplicated(name));
    onDone(copy.map);
  }

  return (
    <TaskButton task={duplicate}>
      <Icon art={Copy} /> {words.duplicate}
    </TaskButton>
  );
}

export function DeleteButton({ map, onDone }: { map: OwnMap; onDone(): void }) {
  const [asking, setAsking] = useState(false);

  function remove() {
    setAsking(false);
    deleteMap(map.id).then(
      () => {
        showToast(words.deleted);
        onDone();
      },
      ({ message }: Error) => showToast(message),
    );
  }

  return (
    <>
      <Button onClick={() => setAsking(true)}>
        <Icon art={Bin} /> {words.delete}
      </Button>
      {asking && (
        <Confirmation
          title={words.deleteTitle(<bdi>{nameOfMap(map)}</bdi>)}
          yes={words.delete}
          no={words.keep}
          onConfirm={remove}
          onClose={() => setAsking(false)}
        >
          <p>{words.deleteHelp}</p>
        </Confirmation>
      )}
    </>
  );
}

export function ShareMap({ map }: { map: OwnMap }) {
  return (
    <ShareLink hash={mapHash(map.id)} label={words.link} message={words.lookAtThis(nameOfMap(map))}>
      <h2>{words.shareTitle}</h2>
      <p className="hint">{words.shareHelp}</p>
    </ShareLink>
  );
}
