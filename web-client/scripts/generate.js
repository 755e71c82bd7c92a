import { writeFile } from "node:fs/promises";
import { protocolTypes, typesFile } from "./protocol-types.js";

await writeFile(typesFile, await protocolTypes());
