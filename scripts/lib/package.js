// Builds the npm package into pkg/. npm asks for that on every pack and install, so the last one is remembered.

import { createHash } from "node:crypto";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join, relative } from "node:path";
import { buildSite, DIST } from "./build.js";
import { bundleForNode } from "./bundle.js";
import { optimise } from "./optimise.js";
import { nodeModules, wasmEnvironment } from "./setup.js";
import { ask, root, runBeside, runCommand } from "./shell.js";
import { cargoFolder, compile } from "./wasm.js";

export const PACKAGE = join(root, "pkg");
export const COMMAND = join(PACKAGE, "command.js");
/** The files of the site's release folder, which the command packs into its HTML file. */
export const APP = join(PACKAGE, "app");

/** All that the package can be made from. */
const SOURCES = [
  ".cargo",
  "Cargo.lock",
  "Cargo.toml",
  "build.rs",
  "core",
  "index.html",
  "locales",
  "models",
  "package-lock.json",
  "scripts",
  "src",
  "www",
];

/** The build writes this among the sources, and the type check needs it. */
const FUNCTIONS = join(root, "www", "package", "api.ts");

/**
 * @param {string} path
 * @returns {string[]}
 */
const filesIn = (path) =>
  statSync(path).isDirectory() ? readdirSync(path).flatMap((name) => filesIn(join(path, name))) : [path];

/**
 * A hash of files' names and contents, which is the same wherever their folder lies.
 * @param {string} folder
 * @param {string[]} [files]
 */
function hashOf(folder, files = filesIn(folder)) {
  const hash = createHash("sha256");
  for (const file of files.toSorted())
    hash.update(`${relative(folder, file)} ${statSync(file).size}\n`).update(readFileSync(file));
  return hash;
}

/** It changes with any source, the compiler, or a variable that changes what the compiler writes. */
export function packageFingerprint() {
  const env = wasmEnvironment();
  const sources = SOURCES.flatMap((name) => filesIn(join(root, name))).filter((file) => file !== FUNCTIONS);
  const flags = Object.entries(env).filter(([name]) => /RUSTFLAGS$|^CARGO_PROFILE_(RELEASE|PAGE)_/.test(name));
  return hashOf(root, sources)
    .update(`${ask("rustc", ["--version"], { env })} ${flags.sort()}`)
    .digest("hex");
}

async function buildEngine() {
  await compile({ bin: "engine", feature: "js", profile: "release" }, PACKAGE);
  await Promise.all([
    optimise(PACKAGE, "speed"),
    // With the features of the Rust tests, so that the two share one build of the core.
    runBeside("cargo", ["run", "--locked", "--all-features", "--example", "declarations"]),
  ]);
  runCommand("typescript", ["tsc", "--project", "www/package"]);
}

/** The engine and the site each spend most of their time on one core, so they overlap. */
async function build() {
  rmSync(PACKAGE, { recursive: true, force: true });
  mkdirSync(PACKAGE);
  await Promise.all([buildEngine(), buildSite()]);
  cpSync(join(DIST, JSON.parse(readFileSync(join(DIST, "release.json"), "utf8")).folder), APP, { recursive: true });
  const command = await bundleForNode("www/command/main.ts", ["nextcue"]);
  writeFileSync(COMMAND, `#!/usr/bin/env node\n${command}`, { mode: 0o755 });
}

/** The package and the site. A package that is remembered builds no site. */
export async function buildRelease() {
  await Promise.all([buildPackage(), buildSite()]);
}

export async function buildPackage() {
  nodeModules();
  const memory = join(cargoFolder(), "npm-package");
  const kept = join(memory, packageFingerprint());
  if (!existsSync(kept)) {
    await build();
    rmSync(memory, { recursive: true, force: true });
    cpSync(PACKAGE, join(`${kept}.part`, "pkg"), { recursive: true });
    cpSync(FUNCTIONS, join(`${kept}.part`, "api.ts"));
    renameSync(`${kept}.part`, kept);
  }
  cpSync(join(kept, "api.ts"), FUNCTIONS);
  // One that is right stays in place, since a test may be using it.
  if (
    existsSync(PACKAGE) &&
    hashOf(PACKAGE)
      .digest()
      .equals(hashOf(join(kept, "pkg")).digest())
  )
    return;
  rmSync(PACKAGE, { recursive: true, force: true });
  cpSync(join(kept, "pkg"), PACKAGE, { recursive: true });
}
