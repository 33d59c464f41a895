// Runs wasm-opt, and remembers each result since it is slow.

import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { commandScript, runBeside, say } from "./shell.js";
import { cargoFolder } from "./wasm.js";

const FEATURES = ["simd", "bulk-memory", "nontrapping-float-to-int", "sign-ext", "reference-types", "multivalue"];

// What counts is the gzipped size. That gains from repeated code left as it is, and from like functions kept together.
const PASSES = {
  size: [
    "-Oz",
    "--traps-never-happen",
    "--zero-filled-memory",
    "--low-memory-unused",
    "--one-caller-inline-max-function-size=10",
    ...["merge-similar-functions", "local-cse", "code-folding"].map((pass) => `--skip-pass=${pass}`),
    "--reorder-functions-by-name",
  ],
  speed: ["-O3"],
};

/**
 * Optimises a wasm file in place.
 * @param {string} file
 * @param {"size" | "speed"} aim
 */
export async function optimise(file, aim) {
  const flags = [...PASSES[aim], "--strip-debug", "--strip-producers", ...FEATURES.map((name) => `--enable-${name}`)];
  const folder = join(cargoFolder(), "wasm-opt", basename(file));
  const result = join(folder, createHash("sha256").update(readFileSync(file)).update(flags.join()).digest("hex"));
  if (!existsSync(result)) {
    say(`optimising ${basename(file)} for ${aim}`);
    mkdirSync(folder, { recursive: true });
    for (const older of readdirSync(folder)) rmSync(join(folder, older));
    await runBeside(process.execPath, [commandScript("binaryen", "wasm-opt"), ...flags, file, "-o", `${result}.part`]);
    renameSync(`${result}.part`, result);
  }
  copyFileSync(result, file);
}
