/** The small screens on the way into a room. */
import { type ReactNode, useState } from "react";
import { Logo } from "../art/Logo";
import { session } from "../net/useSession";
import { roomHash } from "../route";
import { Button } from "../ui/Button";
import { words } from "../wording/shell";
import { NameField } from "./NameField";

function Gate({ children }: { children: ReactNode }) {
  return (
    <main className="sea centred">
      <Logo />
      {children}
    </main>
  );
}

export function Waiting() {
  return (
    <Gate>
      <p className="tagline">{words.connecting}</p>
    </Gate>
  );
}

export function Invitation({ code }: { code: string }) {
  const [name, setName] = useState("");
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
        <NameField name={name} onChange={setName} />
        <Button type="submit" tone="gold" className="button big">
          {words.join}
        </Button>
      </form>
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
