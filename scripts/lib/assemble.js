// Makes a site of the compiled app: adds the scripts and styles, and moves them all into a folder named for
// their hash, so that a browser never mixes the files of two releases.

import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packMessages } from "./messages.js";
import { packPieces } from "./pieces.js";
import { root } from "./shell.js";

/** By id: the piece of each example's page, and for a lesson all that it takes to begin. */
function piecesOfExamples() {
  /** @param {{page: string, lesson?: {draft?: boolean}, state: {steps?: {page?: {page: string}}[]}}} document */
  const piecesOf = ({ page, lesson, state }) => {
    const pages = [page, ...(state.steps ?? []).flatMap((step) => step.page?.page ?? [])];
    const further = lesson?.draft ? ["editor"] : pages.slice(1).includes("table") ? ["typing"] : [];
    return [...new Set([...pages.map((name) => name.replace("-", "_")), ...further])];
  };
  /** @param {string} folder */
  const entries = (folder) =>
    readdirSync(join(root, "www", folder))
      .filter((name) => name.endsWith(".json"))
      .map((name) => [
        name.replace(/\.json$/, ""),
        piecesOf(JSON.parse(readFileSync(join(root, "www", folder, name), "utf8"))),
      ]);
  return Object.fromEntries(["examples", "exercises"].flatMap(entries));
}

/**
 * @param {string} site A folder with `index.html`, and the app's glue and wasm.
 * @param {{minify: boolean, offline: boolean}} options An offline site shows a new build only from its second load.
 */
export async function assemble(site, { minify, offline }) {
  const { buildSync } = await import("esbuild");
  const folder = join(site, "release");
  mkdirSync(folder);
  // The messages are found in the chunks, before those are packed.
  const built = {
    ...packMessages(site, folder),
    FILES_OF_PIECES: packPieces(site),
    PIECES_OF_EXAMPLES: piecesOfExamples(),
  };
  /**
   * @param {string} output
   * @param {string} entry
   * @param {"esm" | "iife"} format
   * @param {Record<string, unknown>} [constants]
   * @param {import("esbuild").BuildOptions} [options]
   */
  const bundle = (output, entry, format = "esm", constants = {}, options = {}) =>
    buildSync({
      ...options,
      absWorkingDir: root,
      entryPoints: [entry],
      outfile: output,
      bundle: true,
      minify,
      format,
      target: "safari16.4",
      alias: {
        "built:glue": join(site, "glue.js"),
        "built:app": join(site, "app.js"),
        "element:linked": join(root, "www/element/linked.ts"),
      },
      define: Object.fromEntries(
        Object.entries({ ...built, ...constants }).map(([name, value]) => [name, JSON.stringify(value)]),
      ),
      // Trunk's glue names import.meta only to find its wasm, which it is always handed.
      // The glue also names the loaders' module once for each loader.
      logOverride: { "empty-import-meta": "silent", "duplicate-object-key": "silent" },
    });

  const wrapper = { banner: { js: "export default () => {" }, footer: { js: "return glue; };" }, globalName: "glue" };
  bundle(join(site, "glue.js"), "www/element/glue.ts", "iife", {}, wrapper);
  for (const name of readdirSync(site).filter((name) => name.endsWith(".wasm")))
    renameSync(join(site, name), join(folder, name));
  for (const name of ["worker", "standalone"]) bundle(join(folder, `${name}.js`), `www/element/${name}.ts`, "iife");
  for (const name of ["app.css", "page.css"]) bundle(join(folder, name), `www/styles/${name}`);
  bundle(join(folder, "next-cue.js"), "www/element/hosted.ts", "esm", { OFFLINE: offline });
  for (const name of ["painter", "camera", "scorm-package"])
    bundle(join(folder, `${name}.js`), `www/element/${name}.ts`);
  copyFileSync(join(root, "www", "icon.svg"), join(folder, "icon.svg"));
  for (const name of readdirSync(site).filter((name) => /\.(js|ts)$/.test(name))) rmSync(join(site, name));

  const page = join(site, "index.html");
  const markup = readFileSync(page, "utf8").replace(/\s*<link data-trunk[^>]*>/g, "");
  const names = readdirSync(folder).sort();
  const hash = createHash("sha256").update(markup);
  for (const name of names) hash.update(readFileSync(join(folder, name)));
  const release = `app-${hash.digest("hex").slice(0, 12)}`;
  renameSync(folder, join(site, release));

  writeFileSync(page, markup.replaceAll("RELEASE/", `${release}/`));
  bundle(join(site, "next-cue.js"), "www/element/module.ts", "esm", { RELEASE: release });
  bundle(join(site, "embed.js"), "www/element/embed.ts", "iife", { RELEASE: release });
  writeFileSync(join(site, "release.json"), JSON.stringify({ folder: release }));
  bundle(join(site, "service-worker.js"), "www/service-worker.ts", "iife", {
    RELEASE: release,
    // Of each language it keeps the one file that has all the messages.
    FILES: names.filter((name) => !/^words-.*\..*\.json$/.test(name)).map((name) => `${release}/${name}`),
  });
}
