import { useEffect, useRef } from "react";
import { Offline } from "../art/glyphs";
import { Icon } from "../art/Icon";
import { session, useSession } from "../net/useSession";
import { words } from "../wording/shell";

const NOTICE_MS = 4500;

/** The lost-connection banner, and the server's last refusal or explanation. */
export function Notices() {
  const { connection, blocked, erased, notice } = useSession();
  // The other two have a screen of their own.
  const lost = connection === "lost" && !blocked && !erased;

  useEffect(() => {
    if (!notice) return;
    const timer = setTimeout(() => session.dismiss(), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice]);

  // Only the newest thing in the top layer is drawn over a modal dialog.
  const layer = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!notice && !lost) return;
    layer.current?.togglePopover?.(false);
    layer.current?.togglePopover?.(true);
  }, [notice, lost]);

  return (
    <div ref={layer} className="notices" popover="manual">
      {lost && (
        <p role="status" className="banner">
          <Icon art={Offline} /> {words.reconnecting}
        </p>
      )}
      {notice && (
        <p role="alert" className="toast" key={notice.id}>
          {notice.text}
        </p>
      )}
    </div>
  );
}
