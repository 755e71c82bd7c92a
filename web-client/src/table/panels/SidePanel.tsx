import { useTable } from "../model/context";

/** The variant's own panel, in the side column of a large screen. */
export function SidePanel() {
  const { Panel } = useTable().variant;
  if (!Panel) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard
    <section className="side-panel paper" aria-label={Panel.name} tabIndex={0}>
      <h2>{Panel.name}</h2>
      <Panel.Body />
    </section>
  );
}
