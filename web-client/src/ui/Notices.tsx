import { useEffect, useRef } from "react";
import { Offline } from "../art/glyphs";
import { Icon } from "../art/Icon";
import { useStore } from "../store";
import { words } from "../wording/shell";
import { dismissToast, toastStore } from "./toasts";

const TOAST_MS = 4500;

/** Shows the current toast, and a banner while the connection is `lost`. */
export function Notices({ lost }: { lost: boolean }) {
  const { toast } = useStore(toastStore);

  useEffect(() => {
    if (!toast) return;
    const timer = setTimeout(() => dismissToast(), TOAST_MS);
    return () => clearTimeout(timer);
  }, [toast]);

  // Reopening the popover makes it the newest element of the top layer, so that it shows above a modal dialog.
  const layer = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!toast && !lost) return;
    layer.current?.togglePopover?.(false);
    layer.current?.togglePopover?.(true);
  }, [toast, lost]);

  return (
    <div ref={layer} className="notices" popover="manual">
      {lost && (
        <p role="status" className="banner">
          <Icon art={Offline} /> {words.reconnecting}
        </p>
      )}
      {toast && (
        <p role="alert" className="toast" key={toast.id}>
          {toast.text}
        </p>
      )}
    </div>
  );
}
