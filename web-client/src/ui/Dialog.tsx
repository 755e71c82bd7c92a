import { type ReactNode, useEffect, useId, useLayoutEffect, useRef, useState } from "react";
import { createPortal } from "react-dom";
import { Cross } from "../art/glyphs";
import { words } from "../wording/shell";
import { IconButton } from "./Button";
import { isFocusLost } from "./focus";

interface DialogProps {
  title: ReactNode;
  onClose(): void;
  /** A sheet sits low and leaves the table in sight and in reach; anything else is modal. */
  sheet?: boolean;
  /** Controls beside the title. */
  tools?: ReactNode;
  /** It has only text, so the text takes the focus and the arrow keys. */
  prose?: boolean;
  className?: string;
  children: ReactNode;
}

export function isModalOpen(): boolean {
  return document.querySelector("dialog:modal") !== null;
}

export function Dialog({ title, onClose, sheet, tools, prose, className = "", children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const [opener] = useState(document.activeElement);

  useEffect(
    () => () => {
      if (isFocusLost() && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    },
    [opener],
  );

  // Looked up only now, since the screen may have been replaced in the same commit.
  const [screen, setScreen] = useState<Element>();
  useLayoutEffect(() => setScreen(document.querySelector("main") ?? document.body), []);

  useEffect(() => {
    if (!screen || dialog.current?.open) return;
    if (sheet) dialog.current?.show();
    else dialog.current?.showModal();
    dialog.current?.focus();
  }, [screen, sheet]);

  // Only a modal dialog closes on Escape by itself, and the focus may have left a sheet.
  useEffect(() => {
    if (!sheet) return;
    const onKey = ({ key }: KeyboardEvent) => key === "Escape" && !isModalOpen() && onClose();
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, [sheet, onClose]);

  if (!screen) return null;
  // Drawn at the top of the screen's tree: above every panel, and still in the variant's mood.
  return createPortal(
    <dialog
      ref={dialog}
      tabIndex={-1}
      className={`dialog paper ${className}`}
      data-sheet={sheet}
      aria-labelledby={heading}
      // React hands on the event of a dialog that was opened from this one.
      onClose={({ target }) => target === dialog.current && onClose()}
    >
      <header>
        <h2 id={heading}>{title}</h2>
        {tools}
        <IconButton art={Cross} label={words.close} onClick={onClose} />
      </header>
      <div className="dialog-body" tabIndex={prose ? 0 : undefined}>
        {children}
      </div>
    </dialog>,
    screen,
  );
}
