// Makes the Quarto extension from www/quarto and the built package.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { bundleForNode, VERSION } from "./bundle.js";
import { APP, PACKAGE } from "./package.js";
import { root } from "./shell.js";

const SOURCE = join(root, "www", "quarto");

/**
 * @param {string} folder
 * @param {RegExp} names
 */
const filesOf = (folder, names) =>
  readdirSync(folder)
    .filter((name) => names.test(name))
    .map((name) => ({ name, text: readFileSync(join(folder, name), "utf8") }));

/**
 * Its files, by their paths in the zip that `quarto add` takes.
 * @param {string} site The address from which its widgets make links.
 * @returns {Promise<Record<string, Uint8Array>>}
 */
export async function quartoExtension(site) {
  const packer = await bundleForNode("www/quarto/app-script.ts");
  const { appScript } = await import(`data:text/javascript,${encodeURIComponent(packer)}`);
  const sources = filesOf(SOURCE, /\.(lua|yml)$/);
  // For print, where the app that holds them does not run.
  const tables = ["examples", "exercises"]
    .flatMap((folder) => filesOf(join(root, "www", folder), /\.json$/))
    .filter(({ text }) => JSON.parse(text).page === "table");
  const files = [
    ...sources.map(({ name, text }) => [name, text.replaceAll("VERSION", VERSION)]),
    ...tables.map(({ name, text }) => [`examples/${name}`, text]),
    ["nextcue.js", await appScript(APP, site)],
    ["write-table.js", await bundleForNode("www/quarto/write-table.ts")],
    ["engine_bg.wasm", readFileSync(join(PACKAGE, "engine_bg.wasm"))],
    ["LICENSE", readFileSync(join(root, "LICENSE"))],
  ];
  return Object.fromEntries(files.map(([name, content]) => [`_extensions/nextcue/${name}`, Buffer.from(content)]));
}
