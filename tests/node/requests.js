// One small, valid request for each function of the package, with most of its optional fields. All made up.

import { readFileSync } from "node:fs";

const scenario = {
  options: ["A", "B", "C"],
  cues: [
    { name: "x", weight: 2, cost: 1, cutoff: 1, error: 0.5, validity: 0.8, prior: { kind: "normal", mean: 1, sd: 2 } },
    { name: "y", direction: "lower", validity: 0.7, prior: { kind: "range", min: 0, max: 9 } },
    { name: "z", validity: 0.6, prior: { kind: "levels", values: [0, 1], probabilities: [0.5, 0.5] } },
  ],
  values: [
    [1, null, 0],
    [null, 3, null],
    [2, 5, 1],
  ],
  noise: 0.3,
  stake: 50,
  marks: [{ option: 0, cue: 1, estimate: 4 }],
};
const related = {
  options: ["A", "B"],
  cues: ["x", "y"].map((name) => ({ name, prior: { kind: "normal", mean: 0, sd: 1 } })),
  values: [
    [1, null],
    [null, null],
  ],
  correlation: [
    [1, 0.5],
    [0.5, 1],
  ],
};
const bids = {
  options: ["A", "B", "C"],
  optionNotes: ["", "By post", ""],
  cues: [
    { name: "price", direction: "lower", per: 5, kind: "money", must: { max: 50 } },
    { name: "size", per: 2, ideal: { min: 4, max: 6 } },
  ],
  values: [
    [46, null],
    [null, 3],
    [52, 5],
  ],
  noise: 0,
  marks: [{ option: 1, cue: 0, between: { min: 42, max: 47 }, cost: 2, note: "Quoted" }],
  looks: [
    {
      name: "Call",
      cost: 1.5,
      cells: [
        [0, 1],
        [1, 0],
      ],
    },
  ],
  preferences: { answers: [{ prefer: { cue: 0, by: 5 }, over: { cue: 1, by: 1 } }] },
};
const ownStrategy = {
  utility: "threeState",
  cues: [{ weight: 2, estimate: 1, cutoff: 1, threshold: 0.5 }, {}, {}],
};

const cases = {
  columns: ["x", "y", "score", "good"],
  rows: Array.from({ length: 16 }, (_, row) => [row % 5, (row * 7) % 4, row + (row % 5) * 3, row % 5 > 1]),
};
const sample = { ...cases, criterion: "score", cues: ["x", "y"] };
const tree = [
  { cue: "x", op: ">", value: 2, exit: "signal" },
  { cue: "y", op: "in", value: [0, 1], exit: "both" },
];
const treeCases = { ...cases, criterion: "good", cues: ["x", "y"], testShare: 0.25, seed: 1, cueCosts: { x: 1 } };
const file = { bytes: new TextEncoder().encode("name,x,y\nA,1,2\nB,3,\n"), name: "table.csv" };

const study = { levels: [0, 50, 100], weights: [3, 2], options: 2, seed: 1 };
const task = {
  values: [
    [20, 40, 60, 80],
    [80, 60, 60, 20],
  ],
  known: 0b0110_1001,
};
const ratings = { noise: [30, 15, 5], signal: [6, 14, 30] };
const searchCues = { validities: [0.9, 0.7], discriminationRates: [0.3, 0.6] };
const differences = [
  [1, -1],
  [0, 1],
  [-1, 1],
];
const searches = { ...searchCues, differences, choices: [[1, 1, null]] };
const process = { drift: 1, noise: 1, threshold: 1, start: 0.2, leak: -0.5 };
const test = { separation: 0.5, falseAlarmRate: 0.05, missRate: 0.1 };
const units = { inputs: [1, 0.5, 0], decay: 1, inhibition: 1, noise: 0.5 };
const goals = {
  local: { centre: 0.2, tolerance: 0.3, uncertainty: 0.2 },
  global: { centre: 0.8, tolerance: 0.2, uncertainty: 0.1 },
};

export const REQUESTS = {
  advise: [{ scenario, ownStrategy }, { scenario: related }, { scenario: bids }],
  encodeLink: [{ scenario, title: "A title" }],
  decodeLink: [{ fragment: readFileSync(new URL("../samples/version-1.link.txt", import.meta.url), "utf8").trim() }],
  encodeFile: [{ ...file, cues: [{ name: "x", direction: "lower" }] }],
  readTable: [
    file,
    { text: "name,x,road\nA,1,Oak\nB,3,Elm", nameColumn: 0, cues: [{ name: "road", labels: ["Elm", "Fir", "Oak"] }] },
    { records: ["A", "B"].map((name, x) => ({ name, x, y: x > 0 })), cues: [{ name: "y", ignore: true }] },
  ],
  writeTable: [file],
  readCases: [file],
  learnModel: [sample],
  racePolicies: [
    { ...sample, race: { options: 2, known: 0.2, looks: 1, splits: 2, tasks: 3, costs: [1, 2], seed: 1 } },
  ],
  whatIf: [{ scenario, option: 1, cue: 0 }],
  smallestChanges: [{ scenario }, { scenario: bids }],
  tryChanges: [
    {
      scenario,
      changes: [
        { kind: "value", option: 1, cue: 0, value: 2 },
        { kind: "factor", cue: 0, factor: 1.2 },
        { kind: "shift", cue: 0, amount: 1 },
        { kind: "weight", cue: 0, factor: 2 },
        { kind: "limit", cue: 0, must: { min: 0 } },
        { kind: "drop", option: 0 },
      ],
    },
  ],
  intervals: [{ scenario }, { scenario: related }, { scenario: bids }],
  weightRanges: [{ scenario }],
  planLooks: [{ scenario, budget: 1 }],
  naiveBayes: [{ scenario }],
  estimateUnknowns: [{ scenario }, { scenario: related }],
  runStudy: [study],
  compareStrategies: [study],
  countTasks: [
    {
      study,
      known: [
        [1, 0],
        [1, 1],
      ],
    },
  ],
  scoreSpreads: [study],
  findDisagreement: [{ scenario, strategies: ["own", "satisficing"], ownStrategy: { weights: "equal" }, seed: 2 }],
  oneCue: [{ validity: 0.8, estimates: [0, 0.5] }],
  distributionLevels: [{ options: 2, cues: 3, known: [2, 3] }],
  aggregateRuleEffect: [
    {
      rule: "oiAcquire",
      cells: [
        { known: 2, level: 0, accuracy: 60 },
        { known: 3, level: 1, accuracy: 65 },
      ],
    },
  ],
  studyData: [sample],
  runContest: [{ ...sample, contest: { splits: 2, seed: 1 } }],
  scoreAttempt: [
    {
      scenario,
      truth: [
        [1, 6, 0],
        [3, 3, 1],
        [2, 5, 1],
      ],
      looks: [
        [1, 0],
        [0, 1],
      ],
      choice: 1,
      budget: 3,
    },
  ],
  practiceTasks: [{ blocks: 1, seed: 1 }],
  scoreRuns: [{ runs: [[{ task, chosen: 0, seconds: 2, bought: 4, hidden: 1, estimates: [50] }]], price: 0.1 }],
  fitChoices: [
    {
      levels: [0, 50, 100],
      weights: [2, 1],
      priorSd: 2,
      trials: [
        {
          values: [
            [0, null],
            [50, 100],
          ],
          chosen: 1,
        },
      ],
    },
  ],
  achievement: [{ accuracy: 0.7, fullInformationAccuracy: 0.9, options: 2 }],
  buildTrees: [
    { ...treeCases, maxLevels: 2, outcomeCosts: { miss: 2, falseAlarm: 1 } },
    { ...treeCases, maxLevels: 2, algorithm: "exact" },
  ],
  scoreTrees: [{ ...treeCases, trees: [tree] }],
  classify: [{ ...cases, tree }],
  runCascade: [
    {
      ...cases,
      rows: cases.rows.slice(0, 2),
      options: ["A", "B"],
      judgments: [{ name: "fit", weight: 1, tree }],
      hidden: [[0, 0]],
    },
  ],
  selectTree: [{ candidates: [{ tp: 5, fp: 2, fn: 1, tn: 9, frugality: 1.5 }], sensitivityWeight: 0.5 }],
  scoreLevels: [{ weights: [2, 1], states: [0, 1] }],
  fitDetection: [{ ...ratings, variance: "unequal", pad: 0.5 }, ratings],
  placeCriteria: [{ dPrime: 1, signalSd: 1.3, prior: 0.4, utilities: { noise: [1, 0, -2], signal: [-2, 0, 1] } }],
  compareDetection: [{ tables: [ratings, { noise: [20, 20, 10], signal: [10, 15, 25] }] }],
  signTest: [{ successes: 7, trials: 10 }],
  updateBelief: [{ prior: [0.15, 0.85], likelihoods: [[0.8, 0.2]] }],
  predictTotal: [
    { kind: "powerLaw", exponent: 1.5 },
    { kind: "erlang", scale: 4 },
    { kind: "normal", mean: 75, sd: 16 },
    { kind: "samples", values: [10, 20, 40] },
  ].map((prior) => ({ prior, observed: 15 })),
  adjustFromAnchor: [{ anchor: 0, mean: 10, sd: 3, step: 1, timeCost: 0.05, maxSteps: 30 }],
  simulateFeedback: [
    { trueRates: [10, 10], reportRates: [0.3, 0.2], discovery: 0.5, policy: "proportional", rounds: 10 },
  ],
  scoreCalibration: [{ confidence: [0.5, 0.9, 1], correct: [0, 1, 1] }],
  followConfident: [{ dPrimes: [1, 1.5], boldness: [1, 2] }],
  selfAssess: [{ scores: [0.2, 0.9], sureWhenRight: 0.8, sureWhenWrong: 0.4 }],
  searchOrders: [searchCues],
  fitSearchStop: [searches],
  compareSearchStop: [searches],
  simulateSearchStop: [
    { ...searchCues, differences, people: [{ validityWeight: 0.5, stopEarly: 0.5 }], gamma: 0.9, seed: 1 },
  ],
  solveDiffusion: [0, -0.5].map((leak) => ({ ...process, leak, nonDecisionTime: 0.1, times: [0.5, 2] })),
  simulateDiffusion: [{ ...process, timeStep: 0.01, maxTime: 5, trials: 20, seed: 1, histogramTime: 3, paths: 2 }],
  spreadEvidence: [{ drift: 1, noise: 1, start: 0.2, leak: -0.5, time: 1, positions: [0, 1] }],
  optimiseThreshold: [{ drift: 1, noise: 1, nonDecisionTime: 0.3, delay: 1, errorPenalty: 1 }],
  compareProtocols: [{ drift: 1, noise: 1, accuracy: 0.9 }],
  planFixedSample: [test],
  simulateWald: [{ test, trials: 20, seed: 1 }],
  runSequentialTest: [{ priors: [0.5, 0.3, 0.2], threshold: 0.9, logLikelihoods: [[-1, -2, -3], null] }],
  accumulateCues: [
    {
      cells: [
        [1, null],
        [0, 1],
      ],
      validities: [0.8, 0.7],
      threshold: 0.9,
    },
  ],
  simulateAccumulators: [{ ...units, threshold: 0.6, timeStep: 0.01, maxTime: 5, trials: 20, seed: 1 }],
  interrogateAccumulators: [{ ...units, time: 1 }],
  hicksLaw: [{ decay: 1, inhibition: 1, accuracy: 0.8, trials: 100, seed: 1 }],
  predictSequenceEffect: [
    {
      history: "RARA",
      delay: 0.2,
      memory: 0.5,
      fadeTime: 0.2,
      facilitation: 0.1,
      expectancy: 0.1,
      drift: 1,
      noise: 1,
      threshold: 1,
      leak: 0,
    },
  ],
  trackCue: [
    {
      level: 0,
      levelVariance: 4,
      slope: 0,
      slopeVariance: 1,
      readingVariance: 1,
      discount: 0.9,
      alarmScale: 3,
      alarmLevel: 0.2,
      alarmDiscount: 0.1,
      horizon: 2,
      readings: [1, null, 2, 20],
    },
  ],
  matchSituations: [
    {
      means: [1, null],
      variances: [0.5, null],
      situations: [0, 2].map((mean) => ({
        name: `at ${mean}`,
        means: [mean, 1],
        spreads: [1, 2],
        prior: 0.5,
        action: `go to ${mean}`,
      })),
      confidence: 0.8,
      costs: [1, 2],
    },
  ],
  scoreActions: [
    {
      goals: [{ weight: 1, aspiration: 2, tolerance: 1 }],
      options: [{ name: "wait", means: [1], uncertainties: [0.5] }],
    },
  ],
  balanceGoals: ["bell", "ramp"].map((shape) => ({ ...goals, shape, localWeight: 0.4 })),
  sweepGoals: [{ ...goals, shape: "bell", localWeights: [0.2, 0.5, 0.8], startDecision: 1 }],
};
