// Bundles the programs that run outside a browser: the command, and those of the Quarto extension.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.js";

/** @type {string} */
export const VERSION = JSON.parse(readFileSync(join(root, "package.json"), "utf8")).version;

/**
 * The text of one module that holds a program with its imports.
 * @param {string} entry
 * @param {string[]} [external] The packages that it still imports.
 */
export async function bundleForNode(entry, external = []) {
  const { buildSync } = await import("esbuild");
  const { outputFiles } = buildSync({
    absWorkingDir: root,
    entryPoints: [entry],
    bundle: true,
    platform: "node",
    format: "esm",
    target: "node20",
    external,
    define: { VERSION: JSON.stringify(VERSION) },
    write: false,
  });
  return outputFiles[0].text;
}
