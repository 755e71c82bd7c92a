import "./switches.css";
import { OffersToggle } from "../offers/OffersToggle";
import { AutoRoll } from "./AutoRoll";
import { SkipBuilding } from "./SkipBuilding";

/** The buttons that share the tray with the moves. */
export function StripControls() {
  return (
    <>
      <AutoRoll />
      <SkipBuilding />
      <OffersToggle />
    </>
  );
}
