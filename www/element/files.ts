// Loads the app's files, once for all the widgets on a page, and only when one is needed.

import type { Host } from "./host.ts";

/** The running app, as src/bin/table.rs exports it. */
export interface Mounted {
  setNarrow(narrow: boolean): void;
  destroy(): void;
}

export interface Bundle {
  default(source: { module_or_path: BufferSource }): Promise<unknown>;
  Mounted: new (container: Element, host: Host, narrow: boolean) => Mounted;
}

export interface Files {
  styles(): Promise<CSSStyleSheet>;
  app(): Promise<Bundle>;
  engine(): Promise<WebAssembly.Module>;
  workerUrl: URL;
}

/** Keeps a success for good, and lets a failure be tried again. */
function once<T>(load: () => Promise<T>): () => Promise<T> {
  let kept: Promise<T> | undefined;
  return () => {
    kept ??= load().catch((error: unknown) => {
      kept = undefined;
      throw error;
    });
    return kept;
  };
}

export function hostedFiles(folder: URL): Files {
  const get = async (name: string): Promise<Response> => {
    const response = await fetch(new URL(name, folder));
    if (!response.ok) throw new Error(`${name} could not be loaded (${response.status})`);
    return response;
  };
  // Bytes, not a stream: streaming compilation refuses wasm that a host serves under another type.
  const bytes = async (name: string): Promise<ArrayBuffer> => (await get(name)).arrayBuffer();
  return {
    styles: once(async () => new CSSStyleSheet().replace(await (await get("app.css")).text())),
    app: once(async () => {
      const [bundle, wasm]: [Bundle, ArrayBuffer] = await Promise.all([
        import(new URL("table.js", folder).href),
        bytes("table_bg.wasm"),
      ]);
      await bundle.default({ module_or_path: wasm });
      return bundle;
    }),
    engine: once(async () => WebAssembly.compile(await bytes("engine_bg.wasm"))),
    workerUrl: new URL("worker.js", folder),
  };
}
