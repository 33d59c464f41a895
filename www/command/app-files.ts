// The built app as it lies on the disk, for packing it into one file.

import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { AppFiles } from "../element/single-file.ts";

/** `site` is the address from which the packed app makes its links. */
export function appFiles(folder: string, site: string): AppFiles {
  return {
    site,
    program: readdirSync(folder).filter((name) => /\.wasm$|^words-[^.]+\.json$/.test(name)),
    read: async (name) => new Uint8Array(await readFile(join(folder, name))).buffer,
    text: (name) => readFile(join(folder, name), "utf8"),
  };
}
