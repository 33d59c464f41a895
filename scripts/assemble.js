// Trunk's post-build hook: adds the scripts and styles to the wasm bundles, and moves them all into a
// folder named for their hash, so that a browser never mixes the files of two releases.

import { createHash } from "node:crypto";
import {
  appendFileSync,
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { optimise } from "./lib/optimise.js";
import { nodeModules } from "./lib/setup.js";
import { root, stop } from "./lib/shell.js";

nodeModules();
const { buildSync } = await import("esbuild");

const staging = process.env.TRUNK_STAGING_DIR ?? stop("this script is run by Trunk");
const isRelease = process.env.TRUNK_PROFILE === "release";
const folder = join(staging, "release");
const glue = (/** @type {string} */ name) => join(staging, `${name}.js`);

/**
 * @param {string} output
 * @param {string} entry
 * @param {"esm" | "iife"} format
 * @param {Record<string, unknown>} [constants]
 */
function bundle(output, entry, format = "esm", constants = {}) {
  buildSync({
    absWorkingDir: root,
    entryPoints: [entry],
    outfile: output,
    bundle: true,
    minify: isRelease,
    format,
    target: "safari16.4",
    alias: { "built:engine": glue("engine"), "built:full": glue("full") },
    define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
    // The glue names import.meta only to find its wasm, which it is always handed.
    logOverride: { "empty-import-meta": "silent" },
  });
}

mkdirSync(folder);
// The engine's glue declares a global. As a module it serves the worker, the main thread and the single file alike.
appendFileSync(glue("engine"), "\nexport default wasm_bindgen;\n");
const optimisations = /** @type {const} */ ([
  ["table", "size"],
  ["full", "size"],
  ["engine", "speed"],
]).map(([name, aim]) => {
  const wasm = join(folder, `${name}_bg.wasm`);
  renameSync(join(staging, `${name}_bg.wasm`), wasm);
  return isRelease && optimise(wasm, aim);
});
await Promise.all(optimisations);
for (const name of ["table", "full", "engine"]) bundle(join(folder, `${name}.js`), glue(name));
for (const name of ["worker", "standalone"]) bundle(join(folder, `${name}.js`), `www/element/${name}.ts`, "iife");
for (const name of ["app.css", "full.css", "page.css"]) bundle(join(folder, name), `www/styles/${name}`);
bundle(join(folder, "next-cue.js"), "www/element/hosted.ts", "esm", { RELEASE: "./", IS_RELEASE: isRelease });
copyFileSync(join(root, "www", "icon.svg"), join(folder, "icon.svg"));
for (const name of ["table", "full", "engine"]) rmSync(glue(name));

const page = join(staging, "index.html");
// Told to inject no script, Trunk leaves its own link behind.
const markup = readFileSync(page, "utf8").replace(/\s*<link data-trunk[^>]*>\s*/, "\n");
const names = readdirSync(folder).sort();
const hash = createHash("sha256").update(markup);
for (const name of names) hash.update(readFileSync(join(folder, name)));
const release = `app-${hash.digest("hex").slice(0, 12)}`;
renameSync(folder, join(staging, release));

writeFileSync(page, markup.replaceAll("RELEASE/", `${release}/`));
bundle(join(staging, "next-cue.js"), "www/element/hosted.ts", "esm", { RELEASE: `${release}/`, IS_RELEASE: isRelease });
bundle(join(staging, "service-worker.js"), "www/service-worker.ts", "iife", {
  RELEASE: release,
  FILES: names.map((name) => `${release}/${name}`),
});
