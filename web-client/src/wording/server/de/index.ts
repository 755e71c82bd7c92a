import type { Phrasebook } from "../phrasebook";
import { catalog } from "./catalog";
import { classicRules } from "./classicRules";
import { records } from "./records";
import { requests } from "./requests";
import { variantRules } from "./variantRules";

export const de: Phrasebook = { ...catalog, ...classicRules, ...variantRules, ...requests, ...records };
