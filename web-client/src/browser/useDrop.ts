import { useEffect, useEffectEvent, useState } from "react";

/** Takes a file that is dropped anywhere on the page. Returns whether one is being held over it. */
export function useDrop(take: (file: File) => void): boolean {
  const [hovering, setHovering] = useState(false);
  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setHovering(event.type === "dragover");
    const [file] = event.dataTransfer.files;
    if (event.type === "drop" && file) take(file);
  });

  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      window.addEventListener(type, (event) => onDrag(event), { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return hovering;
}
