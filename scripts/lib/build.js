// Builds the npm package into pkg/ and the site into dist/.

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { optimise } from "./optimise.js";
import { nodeModules, TARGET, wasmTools } from "./setup.js";
import { ask, root, run, say, stop } from "./shell.js";

const FIRST_PAGE_BUDGET = 300_000;

export async function buildPackage() {
  nodeModules();
  const env = wasmTools({ trunk: false });
  const target = JSON.parse(
    ask("cargo", ["metadata", "--no-deps", "--format-version=1"]) ?? stop("cargo cannot read Cargo.toml"),
  ).target_directory;
  rmSync(join(root, "pkg"), { recursive: true, force: true });
  run("cargo", ["build", "--locked", "--release", "--target", TARGET, "--bin", "engine", "--features", "js"], env);
  run(
    "wasm-bindgen",
    [
      "--target",
      "web",
      "--omit-default-module-path",
      "--out-dir",
      "pkg",
      join(target, TARGET, "release", "engine.wasm"),
    ],
    env,
  );
  await optimise(join(root, "pkg", "engine_bg.wasm"), "speed");

  const generator = ["--locked", "--example", "declarations", "--features", "schema"];
  run("cargo", ["build", ...generator]);
  writeFileSync(
    join(root, "pkg", "types.d.ts"),
    `${ask("cargo", ["run", ...generator]) ?? stop("the types could not be generated")}\n`,
  );
  run("npx", ["tsc", "--project", "www/package"]);
}

export function buildSite() {
  nodeModules();
  run("trunk", ["build", "--release", "--locked", "--skip-version-check"], wasmTools({ trunk: true }));
}

/** Prints what the first page downloads, gzipped, and stops if that is over its budget. */
export function checkSize() {
  const page = readFileSync(join(root, "dist", "index.html"), "utf8");
  const names = ["index.html", ...Array.from(page.matchAll(/(?:href|src)="([^"]+)"/g), (match) => match[1])];
  const sizes = names.map((name) => gzipSync(readFileSync(join(root, "dist", name))).length);
  const total = sizes.reduce((sum, size) => sum + size);
  const kB = (/** @type {number} */ bytes) => `${(bytes / 1000).toFixed(1)} kB`;
  say(
    `the first page is ${kB(total)} gzipped: ${names.map((name, index) => `${name.split("/").pop()} ${kB(sizes[index])}`).join(", ")}`,
  );
  if (total > FIRST_PAGE_BUDGET) stop(`that is over its budget of ${kB(FIRST_PAGE_BUDGET)}`);
}
