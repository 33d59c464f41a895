// `quarto run write-table.js FILE` prints JSON for printed.lua: a cue table's `markdown`, another page's `title`, or a `refusal`.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import process from "node:process";
import { encodeFile, init, writeTable } from "nextcue";

const path = process.argv[2];
await init();
try {
  const file = { name: basename(path), bytes: readFileSync(path) };
  const { page, title } = encodeFile(file);
  console.log(JSON.stringify(page === "table" ? writeTable(file) : { title }));
} catch (error) {
  console.log(JSON.stringify({ refusal: (error as Error).message }));
}
