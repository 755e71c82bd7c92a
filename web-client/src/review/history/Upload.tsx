import { useRef, useState } from "react";
import { Upload as UploadGlyph } from "../../art/glyphs";
import { Icon } from "../../art/Icon";
import { useDrop } from "../../browser/useDrop";
import { createGame } from "../../net/api";
import { useTask } from "../../net/http";
import { gameHash } from "../../routes/review";
import { Button } from "../../ui/Button";
import { words } from "../../wording/review";
import { announceChange } from "../changes";

/** This is the server's limit. It closes the connection on a larger file, so the browser could not show its answer. */
const MAX_MIB = 8;

export function Upload() {
  const input = useRef<HTMLInputElement>(null);
  const [file, setFile] = useState<File>();
  const { run, busy, error } = useTask();
  const tooLarge = (chosen: File) => chosen.size > MAX_MIB * 2 ** 20;

  function send(chosen: File | undefined) {
    if (!chosen || busy) return;
    setFile(chosen);
    if (tooLarge(chosen)) return;
    run(async () => {
      const code = await createGame("api/uploads", chosen);
      announceChange();
      // A long upload may end after the user has gone elsewhere.
      if (input.current) location.assign(gameHash(code));
    });
  }

  const hovering = useDrop(send);
  const refusal = file && tooLarge(file) ? words.tooLarge(MAX_MIB) : error;
  return (
    <section className="upload paper" aria-label={words.upload} data-hovering={hovering}>
      <Button tone="gold" greyed={busy} onClick={() => input.current?.click()}>
        <Icon art={UploadGlyph} /> {busy ? words.uploading : words.upload}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ target }) => {
          send(target.files?.[0]);
          // Clearing the field lets the user correct the file and choose it again.
          target.value = "";
        }}
      />
      <p className="hint">{words.uploadHelp}</p>
      {refusal && (
        <p role="alert" className="error-text">
          <bdi>{file?.name}</bdi>: {refusal}
        </p>
      )}
    </section>
  );
}
