// The app in one language: a program of its own, and the messages of the pieces that it has.

import type { Files } from "./files.ts";
import { Once } from "./once.ts";
import { Program } from "./program.ts";
import { Speaker } from "./speaker.ts";

const wordsOf = (piece: string): string[] => (Object.hasOwn(WORDS_OF_PIECES, piece) ? WORDS_OF_PIECES[piece] : []);

export class Edition {
  readonly files: Files;
  readonly language: string;
  readonly program = new Program((piece) => wordsOf(piece).every((part) => this.#parts.has(part)));
  /** Those that have been linked. */
  readonly pieces = new Set<string>();
  readonly #speaker: Speaker;
  readonly #once = new Once();
  /** The parts of the language that are here. */
  readonly #parts = new Set<string>();

  constructor(files: Files, language: string) {
    this.files = files;
    this.language = language;
    this.#speaker = new Speaker(language);
  }

  /** Starts the program in this page, if it is not running yet, and adds these pieces to it. */
  async link(pieces: string[]): Promise<void> {
    const lacking = ["main", ...pieces].flatMap(wordsOf).filter((part) => !this.#parts.has(part));
    const [code] = await Promise.all([this.files.code(pieces), ...lacking.map((part) => this.#learn(part))]);
    await this.program.link(code);
    await this.#once.do("speak", async () => this.program.glue.speak(this.#speaker));
    for (const piece of pieces) this.pieces.add(piece);
  }

  #learn(part: string): Promise<void> {
    const isWhole = this.files.source.isOnDevice() && LANGUAGES.includes(this.language);
    const name = isWhole ? `words-${this.language}.json` : `words-${this.language}.${part}.json`;
    return this.#once.do(name, async () => {
      this.#speaker.learn(JSON.parse(await this.files.text(name)));
      for (const learnt of isWhole ? Object.keys(WORDS_OF_PIECES) : [part]) this.#parts.add(learnt);
    });
  }
}
