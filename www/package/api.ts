// The typed functions of the package, over the engine's one export.

import initEngine, { call as callEngine } from "./engine.js";
import { toJson } from "./json.js";
import type * as types from "./types.js";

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

function call<Result>(name: string, request: object, file?: Uint8Array): Result {
  if (!ready) throw new Error(`${name}: call "await init()" first`);
  return callEngine(name, toJson(request), file, undefined) as Result;
}

/** What to find out next, each option's chance of being best, and what each strategy picks. */
export function advise(request: types.AdviseRequest): types.Advice {
  return call("advise", request);
}

/** A scenario as the fragment of a link to the app, without the `#`. */
export function encodeLink(request: types.EncodeLinkRequest): types.Link {
  return call("encodeLink", request);
}

/** The scenario in a link's fragment. */
export function decodeLink(request: types.Link): types.DecodedLink {
  return call("decodeLink", request);
}

/** The scenario in a CSV, TSV, XLSX or saved file. */
export function readTable(request: types.FileOptions & { bytes: Uint8Array | ArrayBuffer }): types.ReadTable {
  const { bytes, ...options } = request ?? {};
  const isBuffer = Object.prototype.toString.call(bytes) === "[object ArrayBuffer]";
  if (!isBuffer && !ArrayBuffer.isView(bytes)) throw new Error("bytes: must be a Uint8Array or an ArrayBuffer");
  return call(
    "readTable",
    options,
    ArrayBuffer.isView(bytes)
      ? new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength)
      : new Uint8Array(bytes),
  );
}
