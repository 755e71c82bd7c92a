import type { ButtonHTMLAttributes, MouseEvent } from "react";
import { type Art, Icon } from "../art/Icon";

const DOUBLE_TAP = { ms: 350, pixels: 30 };
let lastTap = { time: Number.NEGATIVE_INFINITY, x: 0, y: 0 };

// The server can answer between the two clicks of a double click, so the second would hit the next move's button.
function isSecondClick(event: MouseEvent): boolean {
  if ((event.nativeEvent as PointerEvent).pointerType !== "touch") return event.detail > 1;
  const { time, x, y } = lastTap;
  lastTap = { time: event.timeStamp, x: event.clientX, y: event.clientY };
  return lastTap.time - time < DOUBLE_TAP.ms && Math.hypot(lastTap.x - x, lastTap.y - y) < DOUBLE_TAP.pixels;
}

interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  tone?: "gold" | "green" | "red" | "glass";
  /** Looks unavailable but still takes a tap, so that it can say why. */
  greyed?: boolean;
  /** Accepts both clicks of a double click, as a stepper should. */
  repeats?: boolean;
}

export function Button({ tone, greyed, repeats, onClick, className = "button", ...rest }: ButtonProps) {
  return (
    <button
      type="button"
      className={className}
      data-tone={tone}
      aria-disabled={greyed || undefined}
      onClick={(event) => (repeats || !isSecondClick(event)) && onClick?.(event)}
      // Holding Enter down would otherwise roll and then end the turn.
      onKeyDown={(event) => event.repeat && event.key === "Enter" && !repeats && event.preventDefault()}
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
