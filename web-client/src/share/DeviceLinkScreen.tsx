import { useEffect } from "react";
import { readStored } from "../browser/storage";
import { session, useSession } from "../net/useSession";
import { type DeviceLink, roomHash } from "../routes/rooms";
import { Button } from "../ui/Button";
import { CenteredScreen, Waiting } from "../ui/CenteredScreen";
import { words } from "../wording/shell";

/** Asks before using a device link, because the link works only once and replaces this browser's player. */
export function DeviceLinkScreen({ link: { key, player, room } }: { link: DeviceLink }) {
  const { connection, welcome } = useSession();
  const isMeAlready = player !== undefined && player === welcome?.player;
  const destination = roomHash(room);

  useEffect(() => {
    if (isMeAlready) location.replace(destination);
  }, [isMeAlready, destination]);

  if (!welcome || isMeAlready) return <Waiting />;
  return (
    <CenteredScreen>
      <div className="paper centered-card">
        <h2>{words.linkDevice}</h2>
        <p>{words.linkDeviceHelp}</p>
        {welcome.token && (
          <p className="error-text">{words.linkDeviceReplaces(<bdi>{readStored("name") ?? welcome.name}</bdi>)}</p>
        )}
        <Button
          tone="gold"
          className="button big"
          disabled={connection !== "online"}
          onClick={() => session.login.linkDevice(key, () => location.replace(destination))}
        >
          {words.linkDeviceHere}
        </Button>
        <a className="button" href={roomHash(undefined)}>
          {words.home}
        </a>
      </div>
    </CenteredScreen>
  );
}
