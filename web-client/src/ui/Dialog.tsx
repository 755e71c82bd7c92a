import { type ReactNode, useEffect, useId, useRef } from "react";
import { createPortal } from "react-dom";
import { Cross } from "../art/glyphs";
import { words } from "../wording/shell";
import { IconButton } from "./Button";

interface DialogProps {
  title: ReactNode;
  onClose(): void;
  /** A sheet sits low and leaves the table in sight and in reach; anything else is modal. */
  sheet?: boolean;
  /** Controls beside the title. */
  tools?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Dialog({ title, onClose, sheet, tools, className = "", children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();

  useEffect(() => {
    if (dialog.current?.open) return;
    if (sheet) dialog.current?.show();
    else dialog.current?.showModal();
    dialog.current?.focus();
  }, [sheet]);

  // Only a modal dialog closes on Escape by itself, and the focus may have left a sheet.
  useEffect(() => {
    const onKey = ({ key }: KeyboardEvent) => key === "Escape" && onClose();
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, [onClose]);

  // Drawn at the top of the screen's tree: above every panel, and still in the variant's mood.
  return createPortal(
    <dialog
      ref={dialog}
      tabIndex={-1}
      className={`dialog paper ${className}`}
      data-sheet={sheet}
      aria-labelledby={heading}
      onClose={onClose}
    >
      <header>
        <h2 id={heading}>{title}</h2>
        {tools}
        <IconButton art={Cross} label={words.close} onClick={onClose} />
      </header>
      <div className="dialog-body">{children}</div>
    </dialog>,
    document.querySelector("main") ?? document.body,
  );
}
