// The outside data sets, where they lie beside the project.

import { existsSync, readFileSync } from "node:fs";
import { readCases } from "nextcue";

const folder = new URL("../../../shared/data/", import.meta.url);

export const skip = !existsSync(folder) && "the outside data sets are not here";

export function dataSet(name) {
  const { columns, rows } = readCases({ bytes: readFileSync(new URL(name, folder)), name });
  return { columns, rows };
}
