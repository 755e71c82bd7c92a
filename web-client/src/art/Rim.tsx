import type { ReactNode } from "react";

/**
 * Gives shapes a white rim, by drawing them again underneath with a thick outline. A CSS drop shadow would be simpler,
 * but Safari ignores CSS filters inside SVG.
 */
export function Rim({ children }: { children: ReactNode }) {
  return (
    <>
      <g className="rim">{children}</g>
      {children}
    </>
  );
}
