/** Finds the variants' folders. Only their `setup.ts` is in the first load; the rest is fetched when it is shown. */
import { type ComponentType, lazy, use } from "react";
import type { View } from "../protocol/generated";
import type { Variant } from "../table/model/types";
import classic from "./classic";
import ClassicPicture from "./classic/picture";
import type { VariantSetup } from "./variantSetup";

const variantFiles = import.meta.glob<Variant>(["./*/index.{ts,tsx}", "!./classic/*"], { import: "default" });
const pictureFiles = import.meta.glob<{ default: ComponentType }>(["./*/picture.tsx", "!./classic/*"]);
const rulesFiles = import.meta.glob<{ default: ComponentType }>("./*/rules/Rules.tsx");
const setupFiles = import.meta.glob<VariantSetup>("./*/setup.ts", { import: "default", eager: true });

function byFolder<File, Value>(files: Record<string, File>, make: (file: File) => Value) {
  return new Map(Object.entries(files).map(([path, file]) => [path.split("/")[1], make(file)]));
}

const loaders = byFolder(variantFiles, (load) => load);
// A page that is scrolled while the server is away must not fail for want of a picture.
const pictures = byFolder(pictureFiles, (load) => lazy(() => load().catch(() => ({ default: ClassicPicture }))));
const rules = byFolder(rulesFiles, (load) => lazy(load));
const setups = byFolder(setupFiles, (setup) => setup);
const loading = new Map<string, Promise<Variant>>();

/** A game with no folder is drawn as classic, and its own moves get plain buttons. */
function loadVariant(id: string): Promise<Variant> {
  const variant = loading.get(id) ?? loaders.get(id)?.() ?? Promise.resolve(classic);
  loading.set(id, variant);
  return variant;
}

/** Suspends while the game's code loads. */
export function useVariant(id: string, view: View): Variant {
  const variant = use(loadVariant(id));
  return variant.forView?.(view) ?? variant;
}

export function pictureOf(id: string): ComponentType {
  return pictures.get(id) ?? ClassicPicture;
}

/** The component needs a table, which may be one that has not begun. */
export function rulesOf(id: string): ComponentType | undefined {
  return rules.get(id);
}

export function setupOf(id: string): VariantSetup {
  return setups.get(id) ?? {};
}
