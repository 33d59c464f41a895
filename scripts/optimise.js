// node scripts/optimise.js <size|speed> <folder>: optimises each wasm file of the folder in place.
// Binaryen is slow to start, so one process does all the chunks.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

// Each chunk has an empty list of labels' names, and Binaryen would warn of every one.
const { error } = console;
console.error = (/** @type {string} */ text) => text.includes("unknown name subsection") || error(text);
const { default: binaryen } = await import("binaryen");

const [aim, folder] = process.argv.slice(2);
const { Features } = binaryen;
const FEATURES =
  Features.SIMD128 |
  Features.BulkMemory |
  Features.BulkMemoryOpt |
  Features.MutableGlobals |
  Features.NontrappingFPToInt |
  Features.SignExt |
  Features.ReferenceTypes |
  Features.CallIndirectOverlong |
  Features.Multivalue;

binaryen.setOptimizeLevel(aim === "size" ? 2 : 3);
binaryen.setShrinkLevel(aim === "size" ? 2 : 0);
binaryen.setGenerateStackIR(true);
binaryen.setOptimizeStackIR(true);
// Inlining large functions into their one caller makes this four times as slow, for a gain of about 3%.
binaryen.setOneCallerInlineMaxSize(10);
// What counts is the gzipped size. That gains from repeated code left as it is, and from like functions kept together.
if (aim === "size") {
  binaryen.setTrapsNeverHappen(true);
  binaryen.setZeroFilledMemory(true);
  binaryen.setLowMemoryUnused(true);
  for (const pass of ["merge-similar-functions", "local-cse", "code-folding"]) binaryen.addPassToSkip(pass);
}

for (const name of readdirSync(folder).filter((name) => name.endsWith(".wasm"))) {
  const module = binaryen.readBinary(readFileSync(join(folder, name)));
  module.setFeatures(FEATURES);
  module.optimize();
  const last = ["strip-debug", "strip-producers", "strip-target-features"];
  module.runPasses(aim === "size" ? ["reorder-functions-by-name", ...last] : last);
  writeFileSync(join(folder, name), module.emitBinary());
  module.dispose();
}
