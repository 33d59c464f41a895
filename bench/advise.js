// advise, beside Monte Carlo in NumPy, and as the options grow.

import { advise } from "nextcue";
import { askPeer, largestGap } from "./peers.js";
import { freshEngine, halfKnown, time } from "./tables.js";

/** @returns {import("./peers.js").Race[]} */
export function raceAdvise() {
  const scenario = halfKnown(10, 20);
  const { ms, sampled, exact } = askPeer("advise.py", {
    weights: scenario.cues.map((cue) => cue.weight),
    values: scenario.values,
  });
  const { posterior, cells } = advise({ scenario });
  const found = [...posterior, ...cells.map((cell) => cell.probabilityGain)];
  return [
    {
      task: "advise, 10 × 20",
      ms: time(200, () => advise({ scenario })),
      error: largestGap(found, exact),
      peer: "NumPy, 100,000 draws",
      peerMs: ms,
      peerError: largestGap(sampled, exact),
    },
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
