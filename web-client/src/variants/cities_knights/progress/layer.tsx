import type { Layer } from "../../extend";

export const progress: Layer = {};
