import "./share.css";
import { type ReactNode, useMemo, useRef, useState } from "react";
import { encode } from "uqr";
import { Copy, Tick } from "../art/glyphs";
import { Icon } from "../art/Icon";
import { copyField } from "../browser/clipboard";
import { useSession } from "../net/useSession";
import { isLocalLink, linkForOthers } from "../routes/rooms";
import { Button } from "../ui/Button";
import { showToast } from "../ui/toasts";
import { words as access } from "../wording/access";
import { words } from "../wording/shell";

/** Black on white in both themes, as cameras expect. */
function QrCode({ text, label }: { text: string; label: string }) {
  const { size, data } = useMemo(() => encode(text, { border: 3 }), [text]);
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg className="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join("")} fill="#000" />
    </svg>
  );
}

/** The link to a page, to scan or to copy. `children` stand beside its QR code. */
export function ShareLink({ hash, label, children }: { hash: string; label: string; children: ReactNode }) {
  const { welcome } = useSession();
  const link = linkForOthers(hash, location.href, welcome ?? { addresses: [] });
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);

  async function copy() {
    if (field.current && (await copyField(field.current))) setCopied(true);
    else showToast(words.copyByHand);
  }

  return (
    <div className="share">
      <div className="share-text">{children}</div>
      <QrCode text={link} label={words.qrCode} />
      <div className="row">
        <input
          ref={field}
          className="field grow"
          readOnly
          aria-label={label}
          value={link}
          onFocus={(event) => event.target.select()}
        />
        <Button tone="green" onClick={copy}>
          <Icon art={copied ? Tick : Copy} /> {copied ? words.copied : words.copy}
        </Button>
      </div>
      {isLocalLink(link) && (
        <p className="hint" role="note">
          <strong className="error-text">{access.localLink}</strong> {access.localLinkHelp}
        </p>
      )}
      {welcome?.pass && <p className="hint">{words.linkLetsIn}</p>}
    </div>
  );
}
