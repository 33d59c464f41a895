// Trunk's post-build hook: adds the scripts and styles to the wasm bundles, and moves them all into a
// folder named for their hash, so that a browser never mixes the files of two releases.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { optimise } from "./lib/optimise.js";
import { nodeModules } from "./lib/setup.js";
import { root, stop } from "./lib/shell.js";

nodeModules();
const { buildSync } = await import("esbuild");

const staging = process.env.TRUNK_STAGING_DIR ?? stop("this script is run by Trunk");
const isRelease = process.env.TRUNK_PROFILE === "release";
const folder = join(staging, "release");

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} [options]
 */
function bundle(entry, options = {}) {
  const settings = {
    absWorkingDir: root,
    bundle: true,
    minify: isRelease,
    format: /** @type {const} */ ("esm"),
    target: "safari16.4",
  };
  return buildSync({ ...settings, entryPoints: [entry], ...options, write: false }).outputFiles[0].text;
}

mkdirSync(folder);
for (const [name, aim] of /** @type {const} */ ([
  ["table", "size"],
  ["engine", "speed"],
])) {
  const wasm = join(folder, `${name}_bg.wasm`);
  renameSync(join(staging, `${name}_bg.wasm`), wasm);
  if (isRelease) optimise(wasm, aim);
}
writeFileSync(join(folder, "table.js"), bundle(join(staging, "table.js")));
writeFileSync(
  join(folder, "worker.js"),
  bundle(join(staging, "engine.js"), { bundle: false, format: undefined }) +
    bundle("www/element/worker.ts", { format: "iife" }),
);
for (const name of ["app.css", "page.css"]) writeFileSync(join(folder, name), bundle(`www/styles/${name}`));
for (const name of ["table.js", "engine.js"]) rmSync(join(staging, name));

const hash = createHash("sha256");
for (const name of readdirSync(folder).sort()) hash.update(readFileSync(join(folder, name)));
const release = `app-${hash.digest("hex").slice(0, 12)}`;
renameSync(folder, join(staging, release));

writeFileSync(
  join(staging, "next-cue.js"),
  bundle("www/element/next-cue.ts", { define: { RELEASE: JSON.stringify(release) } }),
);
const page = join(staging, "index.html");
// Told to inject no script, Trunk leaves its own link behind.
const markup = readFileSync(page, "utf8").replace(/\s*<link data-trunk[^>]*>\s*/, "\n");
writeFileSync(page, markup.replaceAll("RELEASE/", `${release}/`));
