import { readFile } from "node:fs/promises";
import { compile } from "json-schema-to-typescript";

const schemaFile = new URL("../../protocol/schema.json", import.meta.url);
export const typesFile = new URL("../src/protocol/generated.ts", import.meta.url);

/** Compiles the committed schema to TypeScript. */
export async function protocolTypes() {
  const schema = JSON.parse(await readFile(schemaFile, "utf8"));
  const source = await compile(schema, "Protocol", {
    bannerComment: "// Generated from protocol/schema.json by `npm run generate`. Do not edit.",
    additionalProperties: false,
    unreachableDefinitions: true,
    ignoreMinAndMaxItems: true,
    style: { printWidth: 120 },
  });
  // Unlike an interface, an alias such as `Goods` may be read as a table of counts by name.
  return source.replace(/^export interface (\w+) /gm, "export type $1 = ");
}
