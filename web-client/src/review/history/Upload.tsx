import { useRef, useState } from "react";
import { useDrop } from "../../browser/useDrop";
import { createGame } from "../../net/api";
import { useTask } from "../../net/http";
import { gameHash } from "../../routes/review";
import { UploadButton } from "../../ui/UploadButton";
import { words } from "../../wording/review";
import { announceChange } from "../changes";

/** This is the server's limit. It closes the connection on a larger file, so the browser could not show its answer. */
const MAX_MIB = 8;

export function Upload() {
  const section = useRef<HTMLElement>(null);
  const [file, setFile] = useState<File>();
  const { run, busy, error } = useTask();
  const tooLarge = (chosen: File) => chosen.size > MAX_MIB * 2 ** 20;

  function send(chosen: File) {
    if (busy) return;
    setFile(chosen);
    if (tooLarge(chosen)) return;
    run(async () => {
      const code = await createGame("api/uploads", chosen);
      announceChange();
      // A long upload may end after the user has gone elsewhere.
      if (section.current) location.assign(gameHash(code));
    });
  }

  const hovering = useDrop(send);
  const refusal = file && tooLarge(file) ? words.tooLarge(MAX_MIB) : error;
  return (
    <section ref={section} className="upload paper" aria-label={words.upload} data-hovering={hovering}>
      <UploadButton tone="gold" greyed={busy} onPick={send}>
        {busy ? words.uploading : words.upload}
      </UploadButton>
      <p className="hint">{words.uploadHelp}</p>
      {refusal && (
        <p role="alert" className="error-text">
          <bdi>{file?.name}</bdi>: {refusal}
        </p>
      )}
    </section>
  );
}
