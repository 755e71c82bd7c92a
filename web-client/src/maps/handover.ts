/** An uploaded map that can't be played yet goes to the editor without being stored. */
import type { MapReportMessage } from "../protocol/generated";
import { newMapHash } from "../routes/maps";

let handed: MapReportMessage | undefined;

export function handToEditor(report: MapReportMessage) {
  handed = report;
  location.hash = newMapHash();
}

/** Returns the map that was handed over, and forgets it. */
export function takeHandedMap(): MapReportMessage | undefined {
  const report = handed;
  handed = undefined;
  return report;
}
