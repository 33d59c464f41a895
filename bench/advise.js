// advise, beside Monte Carlo in NumPy, and as the options grow.

import { advise, planLooks, whatIf } from "nextcue";
import { askPeer, largestGap } from "./peers.js";
import { blankCell, freshEngine, halfKnown, newTable, withMustsAndLookUps } from "./tables.js";
import { isTrialRun, rounded, sizes, time } from "./timing.js";

/**
 * @param {string} task
 * @param {import("nextcue").Scenario} scenario
 * @param {string} peer
 * @returns {import("./peers.js").Race}
 */
function race(task, scenario, peer) {
  const weights = scenario.cues.map((cue) => cue.weight);
  const { values, noise, preferences } = scenario;
  const { ms, sampled, exact } = askPeer(preferences ? "open_weights.py" : "advise.py", {
    weights,
    values,
    noise,
    ...preferences,
  });
  const { posterior, cells } = advise({ scenario });
  const found = [...posterior, ...cells.map((cell) => cell.probabilityGain)];
  return {
    task,
    ms: time(() => advise({ scenario })),
    error: largestGap(found, exact),
    peer,
    peerMs: ms,
    peerError: largestGap(sampled, exact),
  };
}

export function raceAdvise() {
  const scenario = halfKnown(10, 20);
  const answer = (/** @type {number} */ cue) => ({
    prefer: { cue, by: 1 },
    over: { cue: (3 * cue + 7) % 20, by: 0.5 + cue / 10 },
  });
  const answers = [0, 1, 2, 3, 4, 8, 9, 10, 11, 12].map(answer);
  return [
    race("advise, 10 × 20", scenario, "NumPy, 100,000 draws"),
    race("The same with no noise", { ...scenario, noise: 0 }, "NumPy, 100,000 draws"),
    race(
      "And with open weights and ten answers",
      { ...scenario, noise: 0, preferences: { answers } },
      "NumPy, Gibbs sampler",
    ),
  ];
}

/** A user's own tables, beside the advice with fixed weights. */
export function benchOpenWeights() {
  const fixed = halfKnown(10, 20);
  const baseline = time(() => advise({ scenario: fixed }));
  /** The mean of ten tables, since the time turns on how close the choice is. */
  const advised = (/** @type {number} */ options, /** @type {number} */ cues, more = {}) => {
    const tables = sizes([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]).map((seed) => ({
      ...newTable(options, cues, seed),
      ...more,
    }));
    return time(() => tables.map((scenario) => advise({ scenario }))) / tables.length;
  };
  const [small, large] = [newTable(10, 10), newTable(isTrialRun() ? 10 : 200, 50)].map(withMustsAndLookUps);
  const total = { direction: "lower", parts: [{ cue: 0 }, { cue: 4, times: 3 }, { cue: 8 }] };
  const times = {
    "advise, 10 × 20, fixed weights": baseline,
    "advise, 5 × 6": advised(5, 6),
    "advise, 8 × 10": advised(8, 10),
    "The same, with a total of its three prices": advised(8, 10, { totals: [total] }),
    "The same, to choose 3": advised(8, 10, { choose: 3 }),
    "planLooks, 10 × 10, budget 3": time(() => planLooks({ scenario: small, budget: 3 })),
    "whatIf, 200 × 50": time(() => whatIf({ scenario: large, ...blankCell(large) })),
  };
  console.log("\nNew tables with open weights; the last two also have musts and look-ups");
  console.table(
    Object.entries(times).map(([task, ms]) => ({ task, ms: rounded(ms), "times the first": rounded(ms / baseline) })),
  );
}

export async function scaleAdvise() {
  const rows = [];
  for (const options of sizes([10, 100, 1000])) {
    const [scenario, { engine, memory }] = [halfKnown(options, 20), await freshEngine()];
    const before = memory.buffer.byteLength;
    engine.call("advise", JSON.stringify({ scenario }));
    rows.push({
      options,
      ms: +time(() => advise({ scenario })).toFixed(1),
      "memory added, MB": +((memory.buffer.byteLength - before) / 1e6).toFixed(2),
    });
  }
  console.log("\nadvise on 20 cues, half known");
  console.table(rows);
}
