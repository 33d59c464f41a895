// Builds the release site into dist/, and the quick preview.

import { copyFileSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { assemble } from "./assemble.js";
import { optimise } from "./optimise.js";
import { nodeModules } from "./setup.js";
import { root } from "./shell.js";
import { compile } from "./wasm.js";

export const DIST = join(root, "dist");
export const PREVIEW = join(root, "target", "preview");

/** @param {string} folder */
function empty(folder) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
}

/**
 * Fills a folder beside the site and then swaps it in, so that a failed build leaves the last one whole.
 * @param {string} site
 * @param {(staging: string) => Promise<void>} fill
 */
async function replaceSite(site, fill) {
  nodeModules();
  const staging = join(root, "target", "staging");
  empty(staging);
  copyFileSync(join(root, "index.html"), join(staging, "index.html"));
  await fill(staging);
  rmSync(site, { recursive: true, force: true });
  renameSync(staging, site);
}

/**
 * The app with no whole-program optimisation, so that an edit shows soon.
 * @param {{isForTests: boolean}} options For tests it is split and works offline, as the release does.
 */
export function buildPreview({ isForTests }) {
  return replaceSite(PREVIEW, async (staging) => {
    await compile({ bin: "app", feature: isForTests ? "split" : "ui", profile: "dev" }, staging);
    await assemble(staging, { minify: false, offline: isForTests });
  });
}

/** @type {Promise<void> | undefined} */
let building;

/** The package holds the app too, so the site may be asked for twice. It is built once. */
export function buildSite() {
  building ??= replaceSite(DIST, async (staging) => {
    await compile({ bin: "app", feature: "split", profile: "page" }, staging);
    await optimise(staging, "size");
    await assemble(staging, { minify: true, offline: true });
  });
  return building;
}
