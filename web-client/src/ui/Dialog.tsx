import { type ReactNode, useEffect, useId, useLayoutEffect, useRef, useState } from "react";
import { createPortal } from "react-dom";
import { Cross } from "../art/glyphs";
import { words } from "../wording/shell";
import { IconButton } from "./Button";
import { isFocusLost } from "./focus";

interface DialogProps {
  title: ReactNode;
  /** Left out for a sheet that stays for as long as the game asks for it. */
  onClose?(): void;
  /** A sheet sits at the bottom and leaves the table visible and usable. Any other dialog is modal. */
  sheet?: boolean;
  /** The sheet takes the place of the hand and the buttons, and shows no title: the prompt names it. */
  docked?: boolean;
  /** Controls beside the title. */
  tools?: ReactNode;
  /** Set this when the dialog has only text, so that the keyboard can scroll it. */
  prose?: boolean;
  className?: string;
  children: ReactNode;
}

export function isModalOpen(): boolean {
  return document.querySelector("dialog[open]:not([data-sheet])") !== null;
}

export function Dialog({ title, onClose, sheet, docked, tools, prose, className = "", children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const [opener] = useState(document.activeElement);

  useEffect(
    () => () => {
      const hadFocus = opener instanceof HTMLElement && opener !== document.body;
      if (hadFocus && isFocusLost()) opener.focus({ preventScroll: true });
    },
    [opener],
  );

  // The screen is looked up in an effect, because React may have replaced it in the same commit.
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
    const onKey = ({ key }: KeyboardEvent) => key === "Escape" && !isModalOpen() && onClose?.();
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, [sheet, onClose]);

  if (!screen) return null;
  // The portal puts the dialog above every panel, but still inside the element that has the variant's theme.
  return createPortal(
    <dialog
      ref={dialog}
      tabIndex={-1}
      className={`dialog paper ${className}`}
      data-sheet={sheet}
      data-docked={docked}
      aria-labelledby={heading}
      // React also bubbles the `close` event of a dialog that was opened from this one.
      onClose={({ target }) => target === dialog.current && onClose?.()}
    >
      <header>
        <h2 id={heading} className={docked ? "visually-hidden" : undefined}>
          {title}
        </h2>
        {tools}
        {onClose && <IconButton art={Cross} label={words.close} onClick={onClose} />}
      </header>
      <div className="dialog-body" tabIndex={prose ? 0 : undefined}>
        {children}
      </div>
    </dialog>,
    screen,
  );
}
