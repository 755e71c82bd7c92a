import { useRef, useState } from "react";
import { Copy, Tick } from "../art/glyphs";
import { Icon } from "../art/Icon";
import { session } from "../net/useSession";
import { invitationLink } from "../route";
import { Button } from "../ui/Button";
import { copyField } from "../ui/copy";
import { words } from "../wording/shell";

export function Invite({ code, addresses }: { code: string; addresses: readonly string[] }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);

  async function copy() {
    if (field.current && (await copyField(field.current))) setCopied(true);
    else session.tell(words.copyByHand);
  }

  return (
    <section className="paper lobby-card">
      <div className="row invite-heading">
        <h2>{words.invite}</h2>
        <output className="room-code" aria-label={words.roomCode}>
          {code}
        </output>
      </div>
      <div className="row">
        <input
          ref={field}
          className="field grow"
          readOnly
          aria-label={words.invitationLink}
          value={invitationLink(code, location.href, addresses)}
          onFocus={(event) => event.target.select()}
        />
        <Button tone="green" onClick={copy}>
          <Icon art={copied ? Tick : Copy} /> {copied ? words.copied : words.copy}
        </Button>
      </div>
    </section>
  );
}
