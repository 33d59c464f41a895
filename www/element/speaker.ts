// Words the program's messages in one language. src/web/speaker.rs declares the same.

import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import { isRightToLeft } from "./language.ts";
import { closeSeams, withSeams } from "./seams.ts";

/** A file that scripts/lib/messages.js writes. */
export interface Words {
  /** In Fluent. */
  own: string;
  /** Those that the language lacks. */
  english: string;
  /** The examples, by number. */
  documents: Record<number, string>;
}

const LISTS = {
  and: { type: "conjunction" },
  or: { type: "disjunction" },
} as const;

type Joint = keyof typeof LISTS;

export class Speaker {
  readonly code: string;
  readonly #own: FluentBundle;
  readonly #english = new FluentBundle("en", { useIsolating: false });
  readonly #documents: Words["documents"] = {};
  readonly #lists: Partial<Record<Joint, Intl.ListFormat>> = {};

  constructor(code: string) {
    this.code = code;
    // The marks that isolate a name would go into exports too, so they are only where a name may run the other way.
    this.#own = new FluentBundle(code, { useIsolating: isRightToLeft(code) });
  }

  learn({ own, english, documents }: Words): void {
    this.#own.addResource(new FluentResource(own), { allowOverrides: true });
    this.#english.addResource(new FluentResource(english), { allowOverrides: true });
    Object.assign(this.#documents, documents);
  }

  format(number: number, texts: string[], counts: ArrayLike<number> = []): string {
    const key = `m${number}`;
    const bundle = this.#own.hasMessage(key) ? this.#own : this.#english;
    const pattern = bundle.getMessage(key)?.value;
    if (pattern == null) return this.#document(number);
    return this.#joined(texts, (parts) => {
      const values: Record<string, FluentVariable> = {};
      for (const [place, text] of parts.entries()) {
        values[`t${place}`] = text;
        values[`n${place}`] = counts[place];
      }
      return bundle.formatPattern(pattern, values);
    });
  }

  #joined(texts: string[], join: (texts: string[]) => string): string {
    return this.code === "zh" ? closeSeams(join(texts.map(withSeams))) : join(texts);
  }

  #document(number: number): string {
    if (!(number in this.#documents)) throw new Error(`message ${number} did not come with its piece`);
    return this.#documents[number];
  }

  list(items: string[], joint: Joint): string {
    // Our English is British, with no comma before "and".
    this.#lists[joint] ??= new Intl.ListFormat(this.code === "en" ? "en-GB" : this.code, LISTS[joint]);
    const list = this.#lists[joint];
    return this.#joined(items, (parts) => list.format(parts));
  }
}
