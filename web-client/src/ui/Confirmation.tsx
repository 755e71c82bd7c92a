import type { ReactNode } from "react";
import { Button } from "./Button";
import { Dialog } from "./Dialog";

interface ConfirmationProps {
  title: ReactNode;
  yes: string;
  no: string;
  onConfirm(): void;
  onClose(): void;
  /** Explains what will happen. */
  children: ReactNode;
}

/** Asks before something that cannot be taken back. */
export function Confirmation({ title, yes, no, onConfirm, onClose, children }: ConfirmationProps) {
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      <Button tone="red" onClick={onConfirm}>
        {yes}
      </Button>
      <Button onClick={onClose}>{no}</Button>
    </Dialog>
  );
}
