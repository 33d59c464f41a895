// advise, beside Monte Carlo in NumPy, and as the options grow.

import { advise } from "nextcue";
import { askPeer, largestGap } from "./peers.js";
import { freshEngine, halfKnown, time } from "./tables.js";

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
    ms: time(preferences ? 30 : 200, () => advise({ scenario })),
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

export async function scaleAdvise() {
  const rows = [];
  for (const options of [10, 100, 1000]) {
    const [scenario, { engine, memory }] = [halfKnown(options, 20), await freshEngine()];
    const before = memory.buffer.byteLength;
    engine.call("advise", JSON.stringify({ scenario }));
    rows.push({
      options,
      ms: +time(3000 / options, () => advise({ scenario })).toFixed(1),
      "memory added, MB": +((memory.buffer.byteLength - before) / 1e6).toFixed(2),
    });
  }
  console.log("\nadvise on 20 cues, half known");
  console.table(rows);
}
