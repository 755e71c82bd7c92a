import "./share.css";
import { type ReactNode, useMemo, useRef, useState } from "react";
import { encode } from "uqr";
import { Copy, Scan, Share, Tick } from "../art/glyphs";
import { Icon } from "../art/Icon";
import { copyField } from "../browser/clipboard";
import { hasShareSheet, share } from "../browser/shareSheet";
import { useSession } from "../net/useSession";
import type { LinkHint } from "../routes/hints";
import { isLocalLink, linkForOthers } from "../routes/rooms";
import { Button, IconButton } from "../ui/Button";
import { useCompact } from "../ui/hooks/useMedia";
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

interface ShareLinkProps {
  hash: string;
  /** What a chat app should preview the link as. A private link has none. */
  hint?: LinkHint;
  label: string;
  /** Goes with the link through the system's share sheet. Without one, the link is only scanned or copied. */
  message?: string;
  /** The text beside the QR code. */
  children: ReactNode;
}

/** The link to a page, to share, scan or copy. */
export function ShareLink({ hash, hint, label, message, children }: ShareLinkProps) {
  const { welcome } = useSession();
  const link = linkForOthers(hash, location.href, welcome ?? { addresses: [] }, hint);
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  // On a phone an invitation is more often sent than scanned.
  const [showsCode, setShowsCode] = useState(!(useCompact() && message));
  const shares = message !== undefined && hasShareSheet();

  async function copy() {
    if (field.current && (await copyField(field.current))) setCopied(true);
    else showToast(words.copyByHand);
  }

  async function send() {
    if (!(await share({ text: message, url: link }))) await copy();
  }

  return (
    <div className="share">
      <div className="share-text">{children}</div>
      {showsCode ? (
        <QrCode text={link} label={words.qrCode} />
      ) : (
        <IconButton art={Scan} label={words.showQrCode} onClick={() => setShowsCode(true)} />
      )}
      <div className="row">
        <input
          ref={field}
          className="field grow"
          readOnly
          aria-label={label}
          value={link}
          onFocus={(event) => event.target.select()}
        />
        <Button tone={shares ? undefined : "green"} onClick={copy}>
          <Icon art={copied ? Tick : Copy} /> {copied ? words.copied : words.copy}
        </Button>
        {shares && (
          <Button tone="green" onClick={send}>
            <Icon art={Share} /> {words.share}
          </Button>
        )}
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
