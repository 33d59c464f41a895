// The typed functions of the package, over the engine's one export.

import initEngine, { call as callEngine } from "./engine.js";
import { toJson } from "./json.js";
import type { Advice, AdviseRequest } from "./types.js";

export type * from "./types.js";

/** Where to find `engine_bg.wasm`: its address, its bytes, or the compiled module. */
export type WasmSource = string | URL | BufferSource | WebAssembly.Module;

let loading: Promise<void> | undefined;
let ready = false;

/** @internal */
export function load(source: () => Promise<BufferSource | WebAssembly.Module>): Promise<void> {
  loading ??= source()
    .then((wasm) => initEngine({ module_or_path: wasm }))
    .then(
      () => {
        ready = true;
      },
      (error: unknown) => {
        loading = undefined;
        throw error;
      },
    );
  return loading;
}

function call<Result>(name: string, request: object): Result {
  if (!ready) throw new Error(`${name}: call "await init()" first`);
  return callEngine(name, toJson(request), undefined) as Result;
}

/** What to find out next, each option's chance of being best, and what each strategy picks. */
export function advise(request: AdviseRequest): Advice {
  return call("advise", request);
}
