// Loads the app's files, once for all the widgets on a page, and only when one is needed.

import type { Engine } from "./engine.ts";
import type { Host } from "./host.ts";
import type { Course } from "./scorm.ts";

/** The running app, as the bins in src/bin export it. */
export interface Mounted {
  resize(narrow: boolean): void;
  /** Tells the app that the host's `theme`, `locked` or stored work has changed. */
  refresh(): void;
  destroy(): void;
  /** Only the first download has this: all that is on screen, and the undo history. */
  handOver?(): string | undefined;
  /** Only the full download has this: it opens what has waited for it. */
  loaded?(): void;
}

export interface Bundle {
  default(source: { module_or_path: BufferSource }): Promise<unknown>;
  Mounted: {
    /** Gives nothing if only the full download may be able to open the start, which is in JSON. */
    open(host: Host, start: string, narrow: boolean): Mounted | undefined;
    takeOver?(host: Host, handover: string, narrow: boolean): Mounted | undefined;
  };
}

export type BundleName = "table" | "full";

/** Where the files come from: a web server, or the page itself. */
export interface Source {
  read(name: string): Promise<ArrayBuffer>;
  bundle(name: BundleName): Promise<Bundle>;
  engineGlue(): Promise<Engine>;
  painter(): Promise<typeof import("./painter.ts")>;
  camera(): Promise<typeof import("./camera.ts")>;
  packer(): Promise<typeof import("./scorm-package.ts")>;
  /** Only in a SCORM package. */
  course?: Course;
  workerUrl?: string;
  /** The address that links are made from. */
  site: string;
  firstBundle: BundleName;
}

export class Files {
  readonly source: Source;
  readonly #loads = new Map<string, Promise<unknown>>();

  constructor(source: Source) {
    this.source = source;
  }

  get site(): string {
    return this.source.site;
  }

  read(name: string): Promise<ArrayBuffer> {
    return this.source.read(name);
  }

  async text(name: string): Promise<string> {
    return new TextDecoder().decode(await this.read(name));
  }

  /** A constructed sheet, unlike a style element, is allowed under a strict content security policy. */
  styles(bundle: BundleName): Promise<CSSStyleSheet> {
    const name = bundle === "table" ? "app.css" : "full.css";
    return this.#once(name, async () => new CSSStyleSheet().replace(await this.text(name)));
  }

  /** From bytes, since streaming compilation refuses wasm that a host serves under another type. */
  bundle(name: BundleName): Promise<Bundle> {
    return this.#once(name, async () => {
      const [bundle, wasm] = await Promise.all([this.source.bundle(name), this.read(`${name}_bg.wasm`)]);
      await bundle.default({ module_or_path: wasm });
      return bundle;
    });
  }

  engine(): Promise<WebAssembly.Module> {
    return this.#once("engine", async () => WebAssembly.compile(await this.read("engine_bg.wasm")));
  }

  workerBlobUrl(): Promise<string> {
    return this.#once("worker", async () =>
      URL.createObjectURL(new Blob([await this.read("worker.js")], { type: "text/javascript" })),
    );
  }

  /** Keeps a success for good, and lets a failure be tried again. */
  #once<T>(key: string, load: () => Promise<T>): Promise<T> {
    if (!this.#loads.has(key)) {
      const loading = load();
      loading.catch(() => this.#loads.delete(key));
      this.#loads.set(key, loading);
    }
    return this.#loads.get(key) as Promise<T>;
  }
}
