// A running program, in a page or in a worker, and the linking of its pieces. A page has one for each language in use.

import newGlue from "built:glue";
import { Once } from "./once.ts";

/** Compiled code, which a page can send to its workers. */
export interface Code {
  main: WebAssembly.Module;
  /** By the name of their file. */
  chunks: Record<string, WebAssembly.Module[]>;
}

export interface Job {
  call: string;
  /** In JSON. */
  request: string;
  /** How to read the file as past cases, in JSON. */
  reading?: string;
}

export interface JobMessage extends Job {
  code: Code;
  bytes: Uint8Array | undefined;
}

/** A result and a refusal are in JSON. A refusal also has its words. */
export type Report = ["progress", number] | ["done", string] | ["refused", string, string] | ["broken", string];

export const filesOf = (piece: string): string[] =>
  Object.hasOwn(FILES_OF_PIECES, piece) ? FILES_OF_PIECES[piece] : [];

export class Program {
  readonly glue = newGlue();
  /** To link a chunk a second time would reset its data. */
  readonly #once = new Once();
  readonly #files = new Set<string>();

  /** A piece counts as here only once `hasWords` says that its messages are too. */
  constructor(hasWords: (piece: string) => boolean) {
    this.glue.linked.has = (piece) => filesOf(piece).every((file) => this.#files.has(file)) && hasWords(piece);
  }

  async link({ main, chunks }: Code): Promise<void> {
    const exports = await this.#once.do("main", () => this.glue.init({ module_or_path: main }));
    this.glue.linked.exports = exports;
    const linkFile = async (file: string): Promise<void> => {
      await Promise.all(chunks[file].map((chunk) => WebAssembly.instantiate(chunk, { __wasm_split: exports })));
      this.#files.add(file);
    };
    await Promise.all(Object.keys(chunks).map((file) => this.#once.do(file, () => linkFile(file))));
  }

  async answer(job: JobMessage, progress?: (share: number) => void): Promise<Report> {
    try {
      await this.link(job.code);
      return ["done", this.glue.call(job.call, job.request, job.bytes, job.reading, progress)];
    } catch (error) {
      const { message, cause } = error as Error;
      return typeof cause === "string" ? ["refused", cause, message] : ["broken", message];
    }
  }
}
