import { useState } from "react";
import { Pencil } from "../../art/glyphs";
import { Icon } from "../../art/Icon";
import { useDrop } from "../../browser/useDrop";
import { MapPicture } from "../../lobby/maps/MapPicture";
import { nameOfMap } from "../../protocol/catalog";
import type { MapLimits, MapReportMessage, MapText, OwnMap } from "../../protocol/generated";
import { mapHash } from "../../routes/maps";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { UploadButton } from "../../ui/UploadButton";
import { translate } from "../../wording/server";
import { checkMap, saveMap } from "../api";
import { handToEditor } from "../handover";
import { nameFromFile } from "../names";
import { words } from "../wording";

interface Outcome {
  file: string;
  /** Why nothing was stored. */
  refusals: string[];
  /** There is one if the file could be read. */
  report?: MapReportMessage;
  added?: OwnMap;
}

/** A place on the board may have the same fault as another, and a list needs it only once. */
const sentences = (texts: readonly MapText[]) => [...new Set(texts.map((text) => translate(text)))];

async function upload(file: File, limits: MapLimits | undefined): Promise<Omit<Outcome, "file">> {
  // The server may close the connection on a larger file, and the browser could then not show its answer.
  if (limits && file.size > limits.bytes) return { refusals: [words.tooLarge(Math.floor(limits.bytes / 1024))] };
  const read = await checkMap(file);
  const name = read.file.name || nameFromFile(file.name, read.limits.name_length);
  const report = { ...read, file: { ...read.file, name } };
  const refusals = sentences(report.problems.flatMap(({ is_warning, text }) => (is_warning ? [] : [text])));
  if (refusals.length > 0) return { refusals, report };
  return { refusals, report, added: (await saveMap(report.file)).map };
}

function Notes({ lines }: { lines: readonly string[] }) {
  return (
    <ul className="map-notes">
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}

function OutcomeDialog({ outcome: { file, refusals, report, added }, close }: { outcome: Outcome; close(): void }) {
  const leftOut = sentences(report?.left_out ?? []);
  const title = added ? words.added(<bdi>{nameOfMap(added)}</bdi>) : words.notAdded(<bdi>{file}</bdi>);
  return (
    <Dialog prose className="uploaded-map" title={title} onClose={close}>
      {added ? (
        <>
          <MapPicture board={added.board} />
          <a className="button" data-tone="gold" href={mapHash(added.id)}>
            {words.showMap}
          </a>
        </>
      ) : (
        <div role="alert" className="error-text">
          {refusals.length > 1 ? <Notes lines={refusals} /> : refusals[0]}
        </div>
      )}
      {report && !added && (
        <Button tone="gold" onClick={() => handToEditor(report)}>
          <Icon art={Pencil} /> {words.mend}
        </Button>
      )}
      {leftOut.length > 0 && (
        <>
          <h3>{words.leftOut}</h3>
          <Notes lines={leftOut} />
        </>
      )}
    </Dialog>
  );
}

/** Takes a map's file, from its button or dropped on the page, and says what became of it. */
export function Upload({ limits, onAdded }: { limits: MapLimits | undefined; onAdded(): void }) {
  const [busy, setBusy] = useState(false);
  const [outcome, setOutcome] = useState<Outcome>();

  async function take(file: File) {
    if (busy) return;
    setBusy(true);
    const result = await upload(file, limits).catch(({ message }: Error) => ({ refusals: [message] }));
    setOutcome({ ...result, file: file.name });
    setBusy(false);
    onAdded();
  }

  const hovering = useDrop(take);
  return (
    <>
      <UploadButton tone={hovering ? "green" : undefined} greyed={busy} onPick={take}>
        {busy ? words.uploading : words.upload}
      </UploadButton>
      {outcome && <OutcomeDialog outcome={outcome} close={() => setOutcome(undefined)} />}
    </>
  );
}
