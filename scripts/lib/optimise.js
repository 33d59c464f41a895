// Runs wasm-opt, and remembers each result since it is slow.

import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { root, run, say } from "./shell.js";

const FEATURES = ["simd", "bulk-memory", "nontrapping-float-to-int", "sign-ext", "reference-types", "multivalue"];

/**
 * Optimises a wasm file in place.
 * @param {string} file
 * @param {"size" | "speed"} aim
 */
export function optimise(file, aim) {
  const flags = [
    aim === "size" ? "-Oz" : "-O3",
    "--strip-debug",
    "--strip-producers",
    ...FEATURES.map((name) => `--enable-${name}`),
  ];
  const folder = join(root, "target", "wasm-opt", basename(file));
  const result = join(folder, createHash("sha256").update(readFileSync(file)).update(flags.join()).digest("hex"));
  if (!existsSync(result)) {
    say(`optimising ${basename(file)} for ${aim}`);
    mkdirSync(folder, { recursive: true });
    for (const older of readdirSync(folder)) rmSync(join(folder, older));
    run(process.execPath, [join(root, "node_modules/binaryen/bin/wasm-opt"), ...flags, file, "-o", `${result}.part`]);
    renameSync(`${result}.part`, result);
  }
  copyFileSync(result, file);
}
