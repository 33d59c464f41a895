// One table of Study 1, beside NumPy scoring every task.

import { init, runStudy } from "nextcue";
import { inPython } from "./peers.js";
import { time } from "./tables.js";

export async function benchStudy() {
  await init();
  /** @type {{cells: number[], ms: number}} */
  const peer = inPython("study.py");
  const gaps = runStudy({}).cells.map((cell, index) => Math.abs((cell.accuracy ?? 0) - peer.cells[index]));
  return {
    task: "Study 1, one table",
    ms: time(200, () => runStudy({})),
    peer: "NumPy, every task",
    peerMs: peer.ms,
    accuracy: `largest gap ${Math.max(...gaps).toExponential(0)}`,
  };
}
