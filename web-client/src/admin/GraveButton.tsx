import { type ReactNode, useState } from "react";
import { useTask } from "../net/http";
import { Button } from "../ui/Button";
import { Confirmation } from "../ui/Confirmation";
import { words as shell } from "../wording/shell";

interface GraveButtonProps {
  verb: string;
  /** The verb with its object, as in "Delete room Q88XYXFR". */
  deed: string;
  act(): Promise<unknown>;
  /** What will happen. */
  children: ReactNode;
}

function Question({ verb, deed, act, close, children }: GraveButtonProps & { close(): void }) {
  const { run, fault } = useTask();
  return (
    <Confirmation
      title={`${deed}?`}
      yes={verb}
      no={shell.cancel}
      onConfirm={() => run(() => act().then(close))}
      onClose={close}
    >
      {children}
      {fault && (
        <p role="alert" className="fault">
          {fault}
        </p>
      )}
    </Confirmation>
  );
}

/** Does something that cannot be taken back, once it is confirmed. */
export function GraveButton({ verb, deed, act, children }: GraveButtonProps) {
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  return (
    <>
      <Button aria-label={deed} onClick={() => setAsking(true)}>
        {verb}
      </Button>
      {asking && <Question {...{ verb, deed, act, close }}>{children}</Question>}
    </>
  );
}
