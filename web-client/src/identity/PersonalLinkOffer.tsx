import "./identity.css";
import { useEffect, useState } from "react";
import { Key } from "../art/glyphs";
import { Icon } from "../art/Icon";
import { readStored, writeStored } from "../browser/storage";
import { useMessage, useSession } from "../net/useSession";
import { Button } from "../ui/Button";
import { words } from "../wording/access";
import { useOwnIdentity } from "./api";
import { useIdentityDialog } from "./useIdentityDialog";

function Offer({ code }: { code: string }) {
  const { data } = useOwnIdentity();
  const { open, dialog } = useIdentityDialog();
  const [made, setMade] = useState(false);
  useMessage("personal_key", () => setMade(true));

  const known = data !== undefined;
  useEffect(() => {
    if (known) writeStored("link.offered", code);
  }, [known, code]);

  return (
    <>
      {known && data.key_made_at === undefined && !made && (
        <div className="link-offer">
          <p className="hint">{words.offer}</p>
          <Button onClick={open}>
            <Icon art={Key} /> {words.getLink}
          </Button>
        </div>
      )}
      {dialog}
    </>
  );
}

/** Offers a personal link at the end of the first game that this browser finishes, and after no other. */
export function PersonalLinkOffer() {
  const { room } = useSession();
  if (!room || room.seat === null || (readStored("link.offered") ?? room.code) !== room.code) return null;
  return <Offer code={room.code} />;
}
