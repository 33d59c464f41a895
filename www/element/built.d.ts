// What the build writes, and resolves these names to.

/** The glue for src/bin/app.rs. */
declare module "built:app" {
  export default function init(source: { module_or_path: WebAssembly.Module }): Promise<WebAssembly.Exports>;

  export class Mounted {
    /** `start` is in JSON. If pieces must arrive first, this gives their names instead. */
    static open(host: import("./host.ts").Host, start: string, narrow: boolean): Mounted | string[];
    resize(narrow: boolean): void;
    /** Tells the app that the host's `theme`, `locked` or stored work has changed. */
    refresh(): void;
    destroy(): void;
  }

  export function speak(speaker: import("./speaker.ts").Speaker): void;
  export function pieceOf(call: string): string;
  export function call(
    name: string,
    request: string,
    bytes?: Uint8Array,
    reading?: string,
    progress?: (share: number) => void,
  ): string;
}

declare module "built:glue" {
  export default function newGlue(): typeof import("./glue.ts");
}

/** The files that each piece needs. In a build that is not split there are no pieces. */
declare const FILES_OF_PIECES: Record<string, string[]>;
/** The pieces that each example and ready exercise needs. */
declare const PIECES_OF_EXAMPLES: Record<string, string[]>;
/** The codes of the languages, with English first. */
declare const LANGUAGES: string[];
/** The parts of a language that each piece needs. The first download counts as the piece `main`. */
declare const WORDS_OF_PIECES: Record<string, string[]>;
/** The numbers of the messages for when nothing could be loaded, and those messages by language. */
declare const FAILURE: { cannotStart: number; retry: number; words: Record<string, import("./speaker.ts").Words> };
