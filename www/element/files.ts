// Loads the app's files, once for all the widgets on a page, and only when one is needed.

import { Once } from "./once.ts";
import { type Code, filesOf } from "./program.ts";
import type { Course } from "./scorm.ts";

const MAIN = "app_bg.wasm";

/** Where the files come from: a web server, or the page itself. */
export interface Source {
  read(name: string): Promise<ArrayBuffer>;
  /** The files need no download, so all of a language is read at once. Only that file of it is kept on a device. */
  isOnDevice(): boolean;
  painter(): Promise<typeof import("./painter.ts")>;
  camera(): Promise<typeof import("./camera.ts")>;
  packer(): Promise<typeof import("./scorm-package.ts")>;
  /** Only in a SCORM package. */
  course?: Course;
  workerUrl?: string;
  /** The address that links are made from. */
  site: string;
}

export class Files {
  readonly source: Source;
  /** The names of the program's files, and of each language's. */
  readonly program = [
    MAIN,
    ...new Set(Object.values(FILES_OF_PIECES).flat()),
    ...LANGUAGES.map((code) => `words-${code}.json`),
  ];
  readonly #once = new Once();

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
  styles(): Promise<CSSStyleSheet> {
    return this.#once.do("styles", async () => new CSSStyleSheet().replace(await this.text("app.css")));
  }

  /** The program with these pieces, compiled. */
  async code(pieces: string[]): Promise<Code> {
    const files = pieces.flatMap(filesOf).map(async (file) => [file, await this.#chunks(file)] as const);
    const [main, ...chunks] = await Promise.all([this.#once.do(MAIN, () => this.#compile(MAIN)), ...files]);
    return { main, chunks: Object.fromEntries(chunks) };
  }

  /** Waits until nothing that has been asked for is still on its way. */
  settled(): Promise<unknown> {
    return this.#once.settled();
  }

  workerBlobUrl(): Promise<string> {
    return this.#once.do("worker", async () =>
      URL.createObjectURL(new Blob([await this.read("worker.js")], { type: "text/javascript" })),
    );
  }

  /** From bytes, since streaming compilation refuses wasm that a host serves under another type. */
  async #compile(name: string): Promise<WebAssembly.Module> {
    return WebAssembly.compile(await this.read(name));
  }

  /** scripts/lib/pieces.js packs them. */
  #chunks(file: string): Promise<WebAssembly.Module[]> {
    return this.#once.do(file, async () => {
      const chunks = WebAssembly.Module.customSections(await this.#compile(file), "chunk");
      return Promise.all(chunks.map((chunk) => WebAssembly.compile(chunk)));
    });
  }
}
