import { type ReactNode, useState } from "react";
import { useTask } from "../net/http";
import { Button } from "../ui/Button";
import { Confirmation } from "../ui/Confirmation";
import { words as shell } from "../wording/shell";

interface DestructiveButtonProps {
  verb: string;
  /** The verb with its object, as in "Delete room Q88XYXFR". */
  label: string;
  act(): Promise<unknown>;
  /** Explains what will happen. */
  children: ReactNode;
}

function ConfirmationDialog({ verb, label, act, close, children }: DestructiveButtonProps & { close(): void }) {
  const { run, error } = useTask();
  return (
    <Confirmation
      title={`${label}?`}
      yes={verb}
      no={shell.cancel}
      onConfirm={() => run(() => act().then(close))}
      onClose={close}
    >
      {children}
      {error && (
        <p role="alert" className="error-text">
          {error}
        </p>
      )}
    </Confirmation>
  );
}

/** A button for an action that cannot be undone. It asks for confirmation first. */
export function DestructiveButton({ verb, label, act, children }: DestructiveButtonProps) {
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  return (
    <>
      <Button aria-label={label} onClick={() => setAsking(true)}>
        {verb}
      </Button>
      {asking && <ConfirmationDialog {...{ verb, label, act, close }}>{children}</ConfirmationDialog>}
    </>
  );
}
