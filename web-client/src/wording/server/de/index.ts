import type { Phrasebook } from "../phrasebook";
import { catalog } from "./catalog";
import { classicRules } from "./classicRules";
import { records } from "./records";
import { requests } from "./requests";

// Not on demand, since the home page lists every game.
const variants = import.meta.glob<Phrasebook>("../../../variants/*/wording/server.de.ts", {
  eager: true,
  import: "default",
});

export const de: Phrasebook = Object.assign({}, catalog, classicRules, requests, records, ...Object.values(variants));
