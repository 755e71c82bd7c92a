import type { Layer } from "../../extend";

export const text: Layer = {};
