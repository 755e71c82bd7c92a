/** Finds the variants' folders. Each is fetched only when it is shown. */
import { type ComponentType, lazy } from "react";
import type { Variant } from "../table/model/types";
import classic from "./classic";
import ClassicPicture from "./classic/picture";

const variantFiles = import.meta.glob<Variant>(["./*/index.{ts,tsx}", "!./classic/*"], { import: "default" });
const pictureFiles = import.meta.glob<{ default: ComponentType }>(["./*/picture.tsx", "!./classic/*"]);

const folderOf = (file: string) => file.split("/")[1];
const loaders = new Map(Object.entries(variantFiles).map(([file, load]) => [folderOf(file), load]));
const pictures = new Map(Object.entries(pictureFiles).map(([file, load]) => [folderOf(file), lazy(load)]));
const loading = new Map<string, Promise<Variant>>();

/** A game with no folder is drawn as classic, and its own moves get plain buttons. */
export function loadVariant(id: string): Promise<Variant> {
  const variant = loading.get(id) ?? loaders.get(id)?.() ?? Promise.resolve(classic);
  loading.set(id, variant);
  return variant;
}

export function pictureOf(id: string): ComponentType {
  return pictures.get(id) ?? ClassicPicture;
}
