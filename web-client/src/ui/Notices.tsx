import { useEffect } from "react";
import { Offline } from "../art/glyphs";
import { Icon } from "../art/Icon";
import { session, useSession } from "../net/useSession";
import { words } from "../wording/shell";

const NOTICE_MS = 4500;

/** The lost-connection banner, and the server's last refusal or explanation. */
export function Notices() {
  const { connection, notice } = useSession();

  useEffect(() => {
    if (!notice) return;
    const timer = setTimeout(() => session.dismiss(), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice]);

  return (
    <div className="notices">
      {connection === "lost" && (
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
