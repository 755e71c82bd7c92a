import { useEffect, useState } from "react";
import { Phone } from "../art/glyphs";
import { Icon } from "../art/Icon";
import { session, useMessage, useSession } from "../net/useSession";
import type { Received } from "../protocol/types";
import { deviceHash } from "../routes/rooms";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { words } from "../wording/shell";
import { ShareLink } from "./ShareLink";

/** A button that makes the device link, and shows it for as long as it is good. */
export function OtherDevice() {
  const { welcome, room } = useSession();
  const [made, setMade] = useState<Received<"device_key">>();
  useMessage("device_key", setMade);

  useEffect(() => {
    if (!made) return;
    const timer = setTimeout(() => setMade(undefined), made.seconds * 1000);
    return () => clearTimeout(timer);
  }, [made]);

  return (
    <>
      <Button onClick={() => session.send({ type: "make_device_key" })}>
        <Icon art={Phone} /> {words.otherDevice}
      </Button>
      {made && (
        <Dialog title={words.otherDevice} onClose={() => setMade(undefined)}>
          <ShareLink
            hash={deviceHash({ key: made.key, player: welcome?.player, room: room?.code })}
            label={words.deviceLink}
          >
            {words.deviceHelp(Math.round(made.seconds / 60))}
          </ShareLink>
        </Dialog>
      )}
    </>
  );
}
