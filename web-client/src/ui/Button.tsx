import type { ButtonHTMLAttributes, MouseEvent } from "react";
import { type Art, Icon } from "../art/Icon";

const DOUBLE_TAP_MS = 300;
let lastTap = Number.NEGATIVE_INFINITY;

// The server can answer between the two halves of a double click, so the second must be dropped here.
function isEcho(event: MouseEvent): boolean {
  if ((event.nativeEvent as PointerEvent).pointerType !== "touch") return event.detail > 1;
  const sinceLast = event.timeStamp - lastTap;
  lastTap = event.timeStamp;
  return sinceLast < DOUBLE_TAP_MS;
}

interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  tone?: "gold" | "green" | "red" | "glass";
  /** Looks unavailable but still takes a tap, so that it can say why. */
  greyed?: boolean;
  /** Counts both halves of a double click, as a stepper should. */
  repeats?: boolean;
}

export function Button({ tone, greyed, repeats, onClick, className = "button", ...rest }: ButtonProps) {
  return (
    <button
      type="button"
      className={className}
      data-tone={tone}
      aria-disabled={greyed || undefined}
      onClick={(event) => (repeats || !isEcho(event)) && onClick?.(event)}
      {...rest}
    />
  );
}

export function IconButton({ art, label, ...rest }: ButtonProps & { art: Art; label: string }) {
  return (
    <Button className="button round" aria-label={label} title={label} {...rest}>
      <Icon art={art} />
    </Button>
  );
}
