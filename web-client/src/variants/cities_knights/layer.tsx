import type { Layer } from "../extend";
import { goods } from "./looks";

/** The pieces, the tracks and the barbarians. The progress cards and the log's text are layers of their own. */
export const citiesKnights: Layer = { goods };
