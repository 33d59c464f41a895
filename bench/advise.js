// advise in Node, beside plain sampling in JavaScript.

import { advise, init } from "nextcue";
import { halfKnown, normal, time, uniforms } from "./tables.js";

const DRAWS = 100_000;

/**
 * The baseline: the posterior alone, with no gains, from one normal draw for each option.
 * @param {import("nextcue").Scenario} scenario
 */
function sampledPosterior({ cues, values }) {
  const weights = cues.map((cue) => cue.weight ?? 1);
  const noise = weights.reduce((sum, weight) => sum + weight ** 2, 0);
  const means = values.map((row) => weights.reduce((sum, weight, cue) => sum + weight * (row[cue] ?? 0), 0));
  const sds = values.map((row) =>
    Math.sqrt(weights.reduce((sum, weight, cue) => sum + (row[cue] === null ? weight ** 2 : 0), noise)),
  );
  const [uniform, wins] = [uniforms(7), values.map(() => 0)];
  for (let draw = 0; draw < DRAWS; draw++) {
    let [winner, best] = [0, Number.NEGATIVE_INFINITY];
    for (let option = 0; option < means.length; option++) {
      const worth = means[option] + sds[option] * normal(uniform);
      if (worth > best) [winner, best] = [option, worth];
    }
    wins[winner] += 1 / DRAWS;
  }
  return wins;
}

export async function benchAdvise() {
  await init();
  const rows = [
    [10, 20, 30],
    [100, 50, 5],
    [1000, 50, 1],
  ].map(([options, cues, runs]) => {
    const scenario = halfKnown(options, cues);
    /** @type {number[]} */
    let sampled = [];
    const ours = time(runs, () => advise({ scenario }));
    const baseline = time(1, () => (sampled = sampledPosterior(scenario)));
    const gap = Math.max(...advise({ scenario }).posterior.map((chance, option) => Math.abs(chance - sampled[option])));
    return {
      table: `${options} × ${cues}`,
      "advise, ms": +ours.toFixed(1),
      "sampled posterior, ms": +baseline.toFixed(0),
      "largest gap": +gap.toFixed(4),
    };
  });
  console.log(`\nadvise with every gain, beside ${DRAWS} draws of the posterior alone`);
  console.table(rows);
}
