// The package's entry in Node.

import { readFile } from "node:fs/promises";
import { load, type WasmSource } from "./calls.js";

export * from "./api.js";
export type { WasmSource };

/** Loads the engine. Await it once before any other call. */
export function init(wasm: WasmSource = new URL("./engine_bg.wasm", import.meta.url)): Promise<void> {
  return load(async () => (typeof wasm === "string" || wasm instanceof URL ? readFile(wasm) : wasm));
}
