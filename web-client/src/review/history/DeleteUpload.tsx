import { useState } from "react";
import { Bin } from "../../art/glyphs";
import { asPlayer } from "../../net/api";
import { IconButton } from "../../ui/Button";
import { Confirmation } from "../../ui/Confirmation";
import { showToast } from "../../ui/toasts";
import { words } from "../../wording/review";
import { announceChange } from "../changes";

export function DeleteUpload({ code }: { code: string }) {
  const [asking, setAsking] = useState(false);

  function remove() {
    setAsking(false);
    asPlayer(`api/uploads/${code}`, { method: "DELETE" })
      .catch(({ message }: Error) => showToast(message))
      .finally(announceChange);
  }

  return (
    <>
      <IconButton art={Bin} label={words.deleteUpload} onClick={() => setAsking(true)} />
      {asking && (
        <Confirmation
          title={words.deleteUploadTitle}
          yes={words.delete}
          no={words.keep}
          onConfirm={remove}
          onClose={() => setAsking(false)}
        >
          <p>{words.deleteUploadHelp}</p>
        </Confirmation>
      )}
    </>
  );
}
