// Packs the splitter's chunks into files. It writes a chunk for each set of pieces that share code, which are hundreds,
// and a journey should make some ten requests.

import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

/** A piece would sooner download this many gzipped bytes that it does not need than make another request. */
const BYTES_FOR_A_REQUEST = 5000;

/** A user waits for these on the way to their own table or to an exercise, so their bytes and requests count this many times. */
const URGENT = { pieces: ["typing", "reader", "advice", "lesson", "classroom"], times: 10 };

/** @param {string[]} pieces */
const weight = (pieces) => pieces.reduce((sum, piece) => sum + (URGENT.pieces.includes(piece) ? URGENT.times : 1), 0);

/** @typedef {{chunks: string[], pieces: Set<string>, bytes: number}} Pack The chunks of one file, and who needs any of them. */

/**
 * The bytes that all pieces together would save if two files were one.
 * @param {Pack} one
 * @param {Pack} other
 */
function saving(one, other) {
  const both = weight([...one.pieces].filter((piece) => other.pieces.has(piece)));
  const [onlyOne, onlyOther] = [one, other].map(({ pieces }) => weight([...pieces]) - both);
  return both * BYTES_FOR_A_REQUEST - onlyOne * other.bytes - onlyOther * one.bytes;
}

/**
 * Joins each pack, the smallest first, to the one with which it saves most.
 * @param {Pack[]} packs
 */
function joined(packs) {
  /** @type {Pack[]} */
  const settled = [];
  let open = [...packs];
  while (open.length > 0) {
    const [pack, ...rest] = open.sort((one, other) => one.bytes - other.bytes);
    const others = [...rest, ...settled];
    const savings = others.map((other) => saving(pack, other));
    const best = Math.max(0, ...savings);
    open = rest;
    if (best === 0) {
      settled.push(pack);
      continue;
    }
    const partner = others[savings.indexOf(best)];
    partner.chunks.push(...pack.chunks);
    partner.pieces = new Set([...partner.pieces, ...pack.pieces]);
    partner.bytes += pack.bytes;
  }
  return settled;
}

/**
 * A wasm module with nothing but a custom section for each chunk. Hosts compress it as wasm, and browsers can unpack it.
 * @param {Buffer[]} chunks
 */
function container(chunks) {
  const name = Buffer.from("\x05chunk");
  /** A size in LEB128. */
  const size = (/** @type {number} */ bytes) =>
    [0, 7, 14, 21].map((shift) => ((bytes >> shift) & 127) | (shift < 21 ? 128 : 0));
  const sections = chunks.flatMap((chunk) => [Buffer.from([0, ...size(name.length + chunk.length)]), name, chunk]);
  return Buffer.concat([Buffer.from("\0asm\x01\0\0\0"), ...sections]);
}

/**
 * Replaces the chunks in a folder with their files, and writes the loaders that the glue imports.
 * @param {string} folder
 * @returns {Record<string, string[]>} The files of each piece. There are none if the program was not split.
 */
export function packPieces(folder) {
  const list = join(folder, "chunks.json");
  if (!existsSync(list)) return {};
  /** @type {Record<string, string[]>} */
  const chunksOf = JSON.parse(readFileSync(list, "utf8"));
  const pieces = Object.keys(chunksOf);
  const path = (/** @type {string} */ chunk) => join(folder, `${chunk}.wasm`);
  const read = (/** @type {string} */ chunk) => readFileSync(path(chunk));
  const chunks = [...new Set(Object.values(chunksOf).flat())];
  const packs = joined(
    chunks.map((chunk) => ({
      chunks: [chunk],
      pieces: new Set(pieces.filter((piece) => chunksOf[piece].includes(chunk))),
      bytes: gzipSync(read(chunk), { level: 1 }).length,
    })),
  );
  const name = (/** @type {Pack} */ pack) => `piece-${packs.indexOf(pack)}.wasm`;
  for (const pack of packs) writeFileSync(join(folder, name(pack)), container(pack.chunks.map(read)));
  for (const file of [list, ...chunks.map(path)]) rmSync(file);

  const loaders = pieces.map((piece) => `export const __wasm_split_load_${piece} = loaderOf("${piece}");`);
  writeFileSync(join(folder, "loaders.js"), ['import { loaderOf } from "element:linked";', ...loaders].join("\n"));
  return Object.fromEntries(pieces.map((piece) => [piece, packs.filter((pack) => pack.pieces.has(piece)).map(name)]));
}
