import { type ButtonHTMLAttributes, type MouseEvent, useRef, useSyncExternalStore } from "react";
import { type Art, Icon } from "../art/Icon";
import { heldStore } from "./secondTap";
import { showToast } from "./toasts";

const DOUBLE_TAP = { ms: 350, pixels: 30 };
let lastTap = { time: Number.NEGATIVE_INFINITY, x: 0, y: 0 };

// The first click of a double click may open or close a dialog, and the second would hit what has taken its place.
function isSecondClick(event: MouseEvent): boolean {
  if ((event.nativeEvent as PointerEvent).pointerType !== "touch") return event.detail > 1;
  const { time, x, y } = lastTap;
  lastTap = { time: event.timeStamp, x: event.clientX, y: event.clientY };
  return lastTap.time - time < DOUBLE_TAP.ms && Math.hypot(lastTap.x - x, lastTap.y - y) < DOUBLE_TAP.pixels;
}

export interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  tone?: "gold" | "green" | "red" | "glass";
  /** Looks unavailable but still takes a tap, so that it can say why. */
  greyed?: boolean;
  /** Greys the button. A tap then shows this reason, and does nothing else. */
  whyNot?: string | false;
  /** Accepts both clicks of a double click, as a stepper should. */
  repeats?: boolean;
}

export function Button({ tone, greyed, whyNot, repeats, onClick, className = "button", ...rest }: ButtonProps) {
  const button = useRef<HTMLButtonElement>(null);
  const held = useSyncExternalStore(heldStore.subscribe, () => heldStore.state.control === button.current);

  function click(event: MouseEvent<HTMLButtonElement>) {
    if (!repeats && isSecondClick(event)) return;
    if (!whyNot) return onClick?.(event);
    // This keeps a greyed button from submitting its form.
    event.preventDefault();
    showToast(whyNot);
  }

  return (
    <button
      ref={button}
      type="button"
      className={className}
      data-tone={tone}
      data-repeats={repeats}
      aria-disabled={greyed || Boolean(whyNot) || held || undefined}
      onClick={click}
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

interface IconLinkProps {
  art: Art;
  label: string;
  href: string;
  className?: string;
}

/** A link that looks like a round button on the sea. */
export function IconLink({ art, label, href, className = "button round" }: IconLinkProps) {
  return (
    <a className={className} data-tone="glass" href={href} aria-label={label} title={label}>
      <Icon art={art} />
    </a>
  );
}
