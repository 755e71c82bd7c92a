/** The small screens on the way into a room. */
import { useEffect, useRef, useState } from "react";
import { recall } from "../net/memory";
import { session, useSession } from "../net/useSession";
import { roomHash } from "../route";
import { Button } from "../ui/Button";
import { Gate } from "../ui/Gate";
import { words } from "../wording/shell";
import { NameField } from "./NameField";
import { SettingsButton } from "./SettingsButton";

export function Invitation({ code }: { code: string }) {
  const [name, setName] = useState("");
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current?.focus(), []);
  return (
    <Gate>
      <form
        className="paper gate"
        onSubmit={(event) => {
          event.preventDefault();
          if (name.trim()) session.rename(name.trim());
          else session.tell(words.nameFirst);
        }}
      >
        <h2>{words.invited}</h2>
        <p className="room-code">{code}</p>
        <NameField ref={field} name={name} onChange={setName} />
        <Button type="submit" tone="gold" className="button big">
          {words.join}
        </Button>
      </form>
      <div className="corner-tools">
        <SettingsButton />
      </div>
    </Gate>
  );
}

/** Asks first: a private link works once, and replaces whoever this browser was. */
export function Adoption({ deviceKey }: { deviceKey: string }) {
  const busy = useSession().connection !== "online";
  const name = recall("name");
  return (
    <Gate>
      <div className="paper gate">
        <h2>{words.adopt}</h2>
        <p>{words.adoptHelp}</p>
        {name && <p className="fault">{words.adoptReplaces(<bdi>{name}</bdi>)}</p>}
        <Button
          tone="gold"
          className="button big"
          disabled={busy}
          onClick={() => session.adopt(deviceKey, () => location.replace(roomHash(undefined)))}
        >
          {words.adoptHere}
        </Button>
        <a className="button" href={roomHash(undefined)}>
          {words.home}
        </a>
      </div>
    </Gate>
  );
}

export function ShutOut({ reason }: { reason: string }) {
  return (
    <Gate>
      <div className="paper gate">
        <p role="alert">{reason}</p>
        <a className="button" data-tone="gold" href={roomHash(undefined)}>
          {words.home}
        </a>
      </div>
    </Gate>
  );
}
