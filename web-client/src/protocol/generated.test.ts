import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { protocolTypes, typesFile } from "../../scripts/protocol-types.js";

test("the types match protocol/schema.json (fix with `npm run generate`)", { timeout: 120_000 }, async () => {
  expect(await readFile(typesFile, "utf8")).toBe(await protocolTypes());
});
