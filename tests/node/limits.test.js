// Each stated limit is met, and the next step is refused by name. A new process caps the engine's memory, and the
// time limit only turns a hang into a failure.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { it } from "node:test";

const WASM_PAGES = (512 * 2 ** 20) / 2 ** 16;

const list = (length, make) => Array.from({ length }, (_, index) => make(index));
const table = (options, cues, prior) => ({
  scenario: {
    options: list(options, String),
    cues: list(cues, (cue) => ({ name: `c${cue}`, weight: 1 + (cue % 7), prior })),
    values: list(options, (option) => list(cues, (cue) => ((option + cue) % 2 ? null : (option * 7 + cue) % 13))),
  },
});

const LIMITS = {
  options: [1000, (n, size) => n.advise(table(size, 200))],
  cues: [200, (n, size) => n.advise(table(2, size))],
  levels: [
    1000,
    (n, size) =>
      n.advise(table(3, 3, { kind: "levels", values: list(size, Number), probabilities: list(size, () => 1 / size) })),
  ],
  "past cases": [
    100_000,
    (n, size) =>
      n.learnModel({
        columns: ["x", "y", "z"],
        rows: list(size, (row) => [row % 7, row % 11, (row % 7) + (row % 3)]),
        criterion: "z",
      }),
  ],
  "rows for trees": [
    100_000,
    (n, size) =>
      n.buildTrees({
        columns: ["x", "y", "z"],
        rows: list(size, (row) => [row, row % 11, row % 11 > row % 7]),
        criterion: "z",
      }),
  ],
  "megabytes of a file": [
    20,
    (n, size) =>
      n.readCases({
        bytes: Buffer.from(
          `${list(40, (cue) => `c${cue}`)}\n${`${list(40, (cue) => 1000 + cue / 8 + 0.0625)}\n`.repeat(size * 2499 * (size > 20 ? 1.1 : 1))}`,
        ),
      }),
  ],
};

for (const [name, [limit, call]] of Object.entries(LIMITS)) {
  it(`${limit} ${name}`, () => {
    const input = `
      import * as nextcue from "nextcue";
      const [list, table, call] = [${list}, ${table}, ${call}];
      await nextcue.init();
      call(nextcue, ${limit});
      try { call(nextcue, ${limit + 1}); } catch (error) { console.log(error.message); }`;
    const flags = [`--wasm-max-mem-pages=${WASM_PAGES}`, "--input-type=module"];
    const refusal = execFileSync(process.execPath, flags, { input, encoding: "utf8", timeout: 300_000 });
    assert.match(refusal.replaceAll(",", ""), new RegExp(`\\b${limit}\\b`));
  });
}
