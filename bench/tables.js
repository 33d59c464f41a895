// Made-up tables for the benchmarks.

import { readFileSync } from "node:fs";

/**
 * A repeatable stream of numbers from 0 to 1 (Park and Miller's generator).
 * @param {number} seed
 */
export function uniforms(seed) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** @param {() => number} uniform */
export function normal(uniform) {
  return Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
}

/**
 * Half the cells known, unequal weights, and standard normal priors.
 * @param {number} optionCount
 * @param {number} cueCount
 * @returns {import("nextcue").Scenario}
 */
export function halfKnown(optionCount, cueCount) {
  const uniform = uniforms(20_240_607);
  const options = Array.from({ length: optionCount }, (_, option) => `Option ${option + 1}`);
  const cues = Array.from({ length: cueCount }, (_, cue) => ({
    name: `Cue ${cue + 1}`,
    weight: Math.round(20 + 180 * uniform()) / 100,
    prior: /** @type {const} */ ({ kind: "normal", mean: 0, sd: 1 }),
  }));
  const values = options.map(() => cues.map(() => (uniform() < 0.5 ? null : Math.round(100 * normal(uniform)) / 100)));
  return { options, cues, values };
}

/**
 * A table as the page makes it from pasted text: no noise, open weights, and guessed priors and scales. Its cues
 * are prices, sizes, ratings and yes/no by turns, and a third of its cells are blank.
 * @param {number} optionCount
 * @param {number} cueCount
 * @param {number} [seed]
 * @returns {import("nextcue").Scenario}
 */
export function newTable(optionCount, cueCount, seed = 1) {
  const uniform = uniforms(7_000_003 * seed);
  const kinds = /** @type {const} */ ([
    { direction: "lower", value: () => Math.round(1000 + 200 * normal(uniform)) },
    { direction: "higher", value: () => Math.round(600 + 100 * normal(uniform)) / 10 },
    { direction: "higher", value: () => Math.ceil(5 * uniform()) },
    { direction: "higher", value: () => Math.round(uniform()) },
  ]);
  const columns = Array.from({ length: cueCount }, (_, cue) => kinds[cue % kinds.length]);
  const options = Array.from({ length: optionCount }, (_, option) => `Option ${option + 1}`);
  return {
    options,
    cues: columns.map(({ direction }, cue) => ({ name: `Cue ${cue + 1}`, direction })),
    values: options.map(() => columns.map(({ value }) => (uniform() < 1 / 3 ? null : value()))),
    noise: 0,
    preferences: { misjudging: 0.3 },
  };
}

/**
 * A new table with a must on its first price and its first size, and a look-up for each of its first ten options.
 * @param {import("nextcue").Scenario} table
 * @returns {import("nextcue").Scenario}
 */
export function withMustsAndLookUps(table) {
  const musts = [{ max: 1250 }, { min: 45 }];
  return {
    ...table,
    cues: table.cues.map((cue, index) => ({ ...cue, must: musts[index] })),
    looks: table.options.slice(0, 10).map((name, option) => ({
      name: `Call ${name}`,
      cost: 2,
      cells: table.cues.slice(0, 5).map((_, cue) => /** @type {[number, number]} */ ([option, cue])),
    })),
  };
}

/**
 * The first unknown price of an option that can meet the musts above.
 * @param {import("nextcue").Scenario} table
 */
export function blankCell({ values }) {
  return { option: values.findIndex((row) => row[0] === null && (row[1] ?? 45) >= 45), cue: 0 };
}

/**
 * A CSV file whose last column is the sum of the others, plus noise.
 * @param {number} rowCount
 * @param {number} columnCount
 */
export function pastCases(rowCount, columnCount) {
  const uniform = uniforms(11);
  const row = () => {
    const cues = Array.from({ length: columnCount - 1 }, () => normal(uniform));
    return [...cues, cues.reduce((sum, cue) => sum + cue, 3 * normal(uniform))].map((value) => value.toFixed(2)).join();
  };
  const header = Array.from({ length: columnCount }, (_, column) => `c${column + 1}`).join();
  return [header, ...Array.from({ length: rowCount }, row)].join("\n");
}

let engines = 0;

/** An engine of its own, for measuring memory: that of a wasm instance never shrinks. */
export async function freshEngine() {
  const engine = await import(`../pkg/engine.js?${engines++}`);
  const { memory } = await engine.default({
    module_or_path: readFileSync(new URL("../pkg/engine_bg.wasm", import.meta.url)),
  });
  return { engine, memory };
}
