// Made-up tables for the benchmarks, and ways to measure.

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

/** @param {number[]} values */
export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/**
 * The median time of a job in ms, after as many runs again to warm up.
 * @param {number} runs
 * @param {() => unknown} job
 */
export function time(runs, job) {
  const times = Array.from({ length: 2 * runs }, () => {
    const start = performance.now();
    job();
    return performance.now() - start;
  });
  return median(times.slice(runs));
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
