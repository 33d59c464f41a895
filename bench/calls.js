// Every call of the API, on a small input and on one that is ten times as large.

import * as nextcue from "nextcue";
import { REQUESTS } from "../tests/node/requests.js";
import { blankCell, newTable, normal, pastCases, uniforms } from "./tables.js";
import { rounded, time } from "./timing.js";

/** @type {<T>(count: number, make: (index: number) => T) => T[]} */
const list = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** @type {<T>(count: number, items: T[]) => T[]} */
const repeated = (count, items) => list(count, (index) => items[index % items.length]);

/** @typedef {1 | 10} Scale */

/** 6 × 5, or 20 × 15. */
const table = (/** @type {Scale} */ scale) => (scale === 1 ? newTable(6, 5) : newTable(20, 15));

/** @param {Scale} scale */
function file(scale) {
  const { options, cues, values } = table(scale);
  const rows = [["Name", ...cues.map((cue) => cue.name)], ...values.map((row, option) => [options[option], ...row])];
  return { bytes: new TextEncoder().encode(rows.join("\n")) };
}

const casesFile = (/** @type {Scale} */ scale) => ({ bytes: new TextEncoder().encode(pastCases(200 * scale, 6)) });

/** @param {Scale} scale */
function cases(scale) {
  const { columns, rows } = nextcue.readCases(casesFile(scale));
  return { columns, rows, criterion: "c6" };
}

/** @param {Scale} scale */
function yesNoCases(scale) {
  const { rows, ...rest } = cases(scale);
  return { ...rest, rows: rows.map((row) => [...row.slice(0, 5), Number(row[5]) > 0]) };
}

/**
 * A look at every blank cell, up to the limit of 600 cells.
 * @param {Scale} scale
 */
function attempt(scale) {
  const scenario = scale === 1 ? newTable(6, 10) : newTable(30, 20);
  const known = (/** @type {number} */ cue) => scenario.values.map((row) => row[cue]).find((value) => value !== null);
  const blanks = scenario.values.flatMap((row, option) =>
    row.flatMap((value, cue) => (value === null ? [[option, cue]] : [])),
  );
  const truth = scenario.values.map((row) => row.map((value, cue) => value ?? known(cue) ?? 0));
  return { scenario, truth, looks: blanks, choice: 0 };
}

/** @param {Scale} scale */
function searches(scale) {
  const differences = repeated(12, REQUESTS.fitSearchStop[0].differences);
  const uniform = uniforms(5);
  return { differences, choices: list(4 * scale, () => differences.map(() => (uniform() < 0.7 ? 1 : 0))) };
}

/** @param {number} count */
function normals(count) {
  const uniform = uniforms(3);
  return list(count, () => normal(uniform));
}

const TREE = [
  { cue: "c1", op: ">", value: 0, exit: "signal" },
  { cue: "c2", op: ">", value: 0, exit: "both" },
];

const trials = (/** @type {Scale} */ scale) => ({ trials: 500 * scale });

/**
 * The whole request for each call that takes a table or a file.
 * @type {Record<string, (scale: Scale) => object>}
 */
const WHOLE = {
  advise: (scale) => ({ scenario: table(scale) }),
  findDisagreement: (scale) => ({
    scenario: { ...newTable(2 * scale, 10), preferences: undefined },
    strategies: ["wadd", "tallying"],
  }),
  encodeLink: (scale) => ({ scenario: table(scale) }),
  decodeLink: (scale) => nextcue.encodeLink({ scenario: table(scale) }),
  whatIf: (scale) => ({ scenario: table(scale), ...blankCell(table(scale)) }),
  smallestChanges: (scale) => ({ scenario: table(scale) }),
  tryChanges: (scale) => ({ scenario: table(scale), changes: [{ kind: "factor", cue: 0, factor: 1.2 }] }),
  intervals: (scale) => ({ scenario: table(scale) }),
  weightRanges: (scale) => ({ scenario: table(scale) }),
  planLooks: (scale) => ({ scenario: table(scale), budget: 3 }),
  naiveBayes: (scale) => ({
    scenario: { ...table(scale), cues: table(scale).cues.map((cue) => ({ ...cue, validity: 0.7 })) },
  }),
  estimateUnknowns: (scale) => ({ scenario: table(scale) }),
  scoreAttempt: attempt,
  readTable: file,
  encodeFile: file,
  writeTable: file,
  readCases: casesFile,
  learnModel: cases,
  racePolicies: (scale) => ({ ...cases(scale), race: { splits: 2, tasks: 10 } }),
  studyData: cases,
  runContest: (scale) => ({ ...cases(scale), contest: { splits: 10 } }),
  buildTrees: yesNoCases,
  scoreTrees: (scale) => ({ ...yesNoCases(scale), trees: [TREE] }),
  classify: (scale) => ({ ...cases(scale), criterion: undefined, tree: TREE }),
};

/**
 * What grows in the sample request of each other call that has a size. The rest cannot grow tenfold.
 * @type {Record<string, (scale: Scale, sample: any) => object>}
 */
const GROWN = {
  ...Object.fromEntries(
    ["runStudy", "compareStrategies", "scoreSpreads"].map((name) => [
      name,
      // 81 or 729 tasks.
      (/** @type {Scale} */ scale) => ({ weights: scale === 1 ? [3, 2] : [3, 2, 1] }),
    ]),
  ),
  oneCue: (scale) => ({ estimates: list(10 * scale, (index) => index / (10 * scale)) }),

  scoreRuns: (scale, { runs }) => ({ runs: [repeated(10 * scale, runs[0])] }),
  fitChoices: (scale, sample) => ({ trials: repeated(50 * scale, sample.trials) }),
  selectTree: (scale, { candidates }) => ({ candidates: repeated(10 * scale, candidates) }),
  signTest: (scale) => ({ successes: 70 * scale, trials: 100 * scale }),
  updateBelief: (scale, { likelihoods }) => ({ likelihoods: repeated(10 * scale, likelihoods) }),
  predictTotal: (scale) => ({ prior: { kind: "samples", values: normals(100 * scale).map((z) => 20 * Math.exp(z)) } }),
  adjustFromAnchor: (scale) => ({ maxSteps: 30 * scale }),
  simulateFeedback: (scale) => ({ rounds: 100 * scale }),
  scoreCalibration: (scale, { confidence, correct }) => ({
    confidence: repeated(100 * scale, confidence),
    correct: repeated(100 * scale, correct),
  }),
  selfAssess: (scale, { scores }) => ({ scores: repeated(20 * scale, scores) }),
  fitSearchStop: searches,
  compareSearchStop: searches,
  simulateSearchStop: (scale, { people }) => ({ people: repeated(10 * scale, people) }),
  solveDiffusion: (scale) => ({ times: list(1000 * scale, (index) => index / (200 * scale)) }),
  simulateDiffusion: trials,
  spreadEvidence: (scale) => ({ positions: normals(100 * scale) }),
  simulateWald: trials,
  runSequentialTest: (scale) => ({ logLikelihoods: list(20 * scale, () => [-1, -1, -1]) }),
  accumulateCues: (scale) => ({
    cells: list(2, () => repeated(10 * scale, [1])),
    validities: repeated(10 * scale, [0.7]),
  }),
  simulateAccumulators: trials,
  hicksLaw: (scale) => ({ trials: 100 * scale }),
  trackCue: (scale) => ({ readings: normals(50 * scale) }),
  matchSituations: (scale, { situations }) => ({ situations: repeated(2 * scale, situations) }),
  scoreActions: (scale, { options }) => ({ options: repeated(3 * scale, options) }),
  sweepGoals: (scale) => ({ localWeights: list(20 * scale, (index) => (index + 0.5) / (20 * scale)) }),
};

/** The calls that `benchCalls` times. */
export const TIMED_CALLS = Object.keys(REQUESTS);

export function benchCalls() {
  const rows = Object.entries(REQUESTS).map(([call, [sample]]) => {
    const timed = (/** @type {Scale} */ scale) => {
      const request = WHOLE[call]?.(scale) ?? { ...sample, ...GROWN[call]?.(scale, sample) };
      return time(() => /** @type {any} */ (nextcue)[call](request), 100);
    };
    const small = timed(1);
    if (!(call in WHOLE || call in GROWN)) return { call, "small, ms": rounded(small) };
    const large = timed(10);
    return { call, "small, ms": rounded(small), "ten times, ms": rounded(large), ratio: rounded(large / small) };
  });
  console.log("\nEvery call");
  console.table(rows);
}
