// Writes each language's messages as files of a release: one for the first download, one for each piece, and one with all.
// The program holds a mark for each message that it can show, so nobody has to list what a piece needs.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.js";

/** @typedef {{own?: string, english?: string, document?: string}} Entry As scripts/messages packs it. */

/** @type {string[]} */
export const LANGUAGES = JSON.parse(readFileSync(join(root, "locales", "languages.json"), "utf8")).map(
  (/** @type {{code: string}} */ language) => language.code,
);

/** What follows `cargo`, to run scripts/messages. */
export const MESSAGES_TOOL = ["run", "--locked", "--quiet", "--package", "messages", "--"];

/** @param {string} file */
const marksIn = (file) => Array.from(readFileSync(file, "utf8").matchAll(/¶(\d+);/g), (found) => Number(found[1]));

/**
 * @param {Entry[]} entries
 * @param {number[]} numbers
 * @returns {import("../../www/element/speaker.ts").Words}
 */
function wordsOf(entries, numbers) {
  const sorted = [...new Set(numbers)].filter((number) => number in entries).sort((one, other) => one - other);
  const joined = (/** @type {"own" | "english"} */ kind) => sorted.map((number) => entries[number][kind]).join("");
  const documents = Object.fromEntries(sorted.flatMap((n) => (entries[n].document ? [[n, entries[n].document]] : [])));
  return { own: joined("own"), english: joined("english"), documents };
}

/**
 * The numbers of the messages of `main` and of each piece that has more.
 * @param {string} site With the program's chunks, as the splitter wrote them.
 */
function messagesOfPieces(site) {
  const main = new Set(marksIn(join(site, "app_bg.wasm")));
  const list = join(site, "chunks.json");
  /** @type {Record<string, string[]>} */
  const chunksOf = existsSync(list) ? JSON.parse(readFileSync(list, "utf8")) : {};
  const pieces = Object.entries(chunksOf).map(([piece, chunks]) => {
    const marks = chunks.flatMap((chunk) => marksIn(join(site, `${chunk}.wasm`)));
    return { piece, numbers: marks.filter((number) => !main.has(number)) };
  });
  return [{ piece: "main", numbers: [...main] }, ...pieces.filter(({ numbers }) => numbers.length > 0)];
}

/**
 * Moves the messages that most pieces have, such as the glossary, to a file that a journey fetches once.
 * @param {{piece: string, numbers: number[]}[]} pieces
 */
function withSharedFile(pieces) {
  const sets = pieces.map(({ numbers }) => new Set(numbers));
  const isCommon = (/** @type {number} */ number) => sets.filter((set) => set.has(number)).length > pieces.length / 2;
  const shared = pieces.length > 1 ? [...new Set(pieces.flatMap(({ numbers }) => numbers))].filter(isCommon) : [];
  const parts = pieces.map(({ piece, numbers }, place) =>
    shared.filter((number) => sets[place].has(number)).length > shared.length / 2
      ? { piece, numbers: numbers.filter((number) => !shared.includes(number)), needs: [piece, "shared"] }
      : { piece, numbers, needs: [piece] },
  );
  return [...parts, { piece: "shared", numbers: shared, needs: [] }];
}

/**
 * @param {string} site
 * @param {string} folder Where the files go.
 * @returns The constants that www/element/built.d.ts declares.
 */
export function packMessages(site, folder) {
  const packed = execFileSync("cargo", [...MESSAGES_TOOL, "pack"], { cwd: root, encoding: "utf8", maxBuffer: 1e9 });
  /** @type {{names: string[], languages: Record<string, Entry[]>}} */
  const { names, languages } = JSON.parse(packed);
  const pieces = withSharedFile(messagesOfPieces(site));
  for (const [code, entries] of Object.entries(languages)) {
    const write = (/** @type {string} */ name, /** @type {number[]} */ numbers) =>
      writeFileSync(join(folder, name), JSON.stringify(wordsOf(entries, numbers)));
    for (const { piece, numbers } of pieces) write(`words-${code}.${piece}.json`, numbers);
    if (LANGUAGES.includes(code)) write(`words-${code}.json`, [...entries.keys()]);
  }
  const [cannotStart, retry] = ["element/cannot-start", "element/retry"].map((name) => names.indexOf(name));
  const words = Object.entries(languages).map(([code, entries]) => [code, wordsOf(entries, [cannotStart, retry])]);
  return {
    LANGUAGES,
    WORDS_OF_PIECES: Object.fromEntries(pieces.map(({ piece, needs }) => [piece, needs])),
    FAILURE: { cannotStart, retry, words: Object.fromEntries(words) },
  };
}
