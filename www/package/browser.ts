// The package's entry in browsers and bundlers.

import { load, type WasmSource } from "./calls.js";

export * from "./api.js";
export type { WasmSource };

/** Loads the engine. Await it once before any other call. */
export function init(wasm: WasmSource = new URL("./engine_bg.wasm", import.meta.url)): Promise<void> {
  return load(async () => {
    if (typeof wasm !== "string" && !(wasm instanceof URL)) return wasm;
    const response = await fetch(wasm);
    if (!response.ok) throw new Error(`init: ${wasm} could not be loaded (${response.status})`);
    return response.arrayBuffer();
  });
}
