// Loads the engine, and carries a request to it.

import initEngine, { call as callEngine, solveAtTimes } from "./engine.js";
import { toJson } from "./json.js";
import { splitFile, type WithFile } from "./sources.js";
import type { FileOptions, Rows } from "./types.js";

/** Where to find `engine_bg.wasm`: its address, its bytes, or the compiled module. */
export type WasmSource = string | URL | BufferSource | WebAssembly.Module;

let loading: Promise<void> | undefined;
let ready = false;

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

function checked(name: string, request: object): string {
  if (!ready) throw new Error(`${name}: call "await init()" first`);
  return toJson(request);
}

function call<Result>(name: string, request: object, file?: Uint8Array): Result {
  return callEngine(name, checked(name, request), file) as Result;
}

/** `solveDiffusion`, with its long lists passed as they are. */
export function withTimes<Result>(request: object, times: Float64Array): Result {
  return solveAtTimes(checked("solveDiffusion", request), times) as Result;
}

export function plain<Request extends object, Result>(name: string): (request: Request) => Result {
  return (request) => call(name, request);
}

/** For a call on past cases, which travel beside the rest of its request as a file would. */
export function onCases<Request, Result>(name: string): (request: Rows & Request) => Result {
  return (request) => {
    const { columns, rows, ...rest } = request ?? {};
    return call(name, rest, new TextEncoder().encode(toJson({ columns, rows })));
  };
}

export function onFile<Request extends FileOptions, Result>(name: string): (request: WithFile<Request>) => Result {
  return (request) => call(name, ...splitFile(request, name !== "readCases"));
}
