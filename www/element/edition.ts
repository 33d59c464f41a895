// The app in one language: a program of its own, and the messages of the pieces that it has.

import type { Files } from "./files.ts";
import { Once } from "./once.ts";
import { Program } from "./program.ts";
import { Speaker } from "./speaker.ts";

export class Edition {
  readonly files: Files;
  readonly language: string;
  readonly program = new Program((piece) => this.#hasWords(piece));
  readonly #speaker: Speaker;
  readonly #once = new Once();
  /** The pieces whose messages are here. */
  readonly #worded = new Set<string>();

  constructor(files: Files, language: string) {
    this.files = files;
    this.language = language;
    this.#speaker = new Speaker(language);
  }

  /** Starts the program in this page, if it is not running yet, and adds these pieces to it. */
  async link(pieces: string[]): Promise<void> {
    const lacking = ["main", ...pieces].filter((piece) => !this.#hasWords(piece));
    const [code] = await Promise.all([this.files.code(pieces), ...lacking.map((piece) => this.#learn(piece))]);
    await this.program.link(code);
    await this.#once.do("speak", async () => this.program.glue.speak(this.#speaker));
  }

  #hasWords(piece: string): boolean {
    return this.#worded.has(piece) || !PIECES_WITH_WORDS.includes(piece);
  }

  #learn(piece: string): Promise<void> {
    const isWhole = this.files.source.isOnDevice() && LANGUAGES.includes(this.language);
    const name = isWhole ? `words-${this.language}.json` : `words-${this.language}.${piece}.json`;
    return this.#once.do(name, async () => {
      this.#speaker.learn(JSON.parse(await this.files.text(name)));
      for (const worded of isWhole ? PIECES_WITH_WORDS : [piece]) this.#worded.add(worded);
    });
  }
}
