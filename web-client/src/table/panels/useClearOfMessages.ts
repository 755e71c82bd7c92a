import { type RefObject, useEffect } from "react";

/** Tells the stage, as `--covered`, how far a tall message reaches up over the corner that holds this element. */
export function useClearOfMessages(corner: RefObject<HTMLElement | null>) {
  useEffect(() => {
    const stage = corner.current?.parentElement;
    const messages = stage?.parentElement?.querySelector(".messages");
    if (!stage || !messages) return;
    const observer = new ResizeObserver(() => {
      const [sea, told] = [stage.getBoundingClientRect(), messages.getBoundingClientRect()];
      const left = corner.current?.getBoundingClientRect().left ?? 0;
      const covers = told.bottom > sea.bottom && told.left < left && told.right > left;
      stage.style.setProperty("--covered", `${covers ? Math.max(0, Math.round(sea.bottom - told.top)) : 0}px`);
    });
    observer.observe(messages);
    return () => {
      observer.disconnect();
      stage.style.removeProperty("--covered");
    };
  }, [corner]);
}
