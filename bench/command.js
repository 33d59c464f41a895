// The command on many small tables, against one script that makes the same calls. Both times include starting Node.

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { COMMAND } from "../scripts/lib/package.js";
import { root } from "../scripts/lib/shell.js";
import { newTable } from "./tables.js";
import { isTrialRun, median, rounded } from "./timing.js";

const SCRIPT = `import { readFileSync } from "node:fs";
import { advise, init, readTable } from "nextcue";
await init();
for (const name of process.argv.slice(1)) advise({ scenario: readTable({ bytes: readFileSync(name), name }).scenario });`;

/** @param {number} seed */
function tableText(seed) {
  const { options, values } = newTable(4, 4, seed);
  const rows = values.map((row, option) => [options[option], ...row]);
  return [["Option", "Price ↓", "Size ↑", "Rating ↑", "Lift ↑"], ...rows].join("\n");
}

/** Makes a program write its CPU time, in microseconds, to its fourth stream. */
const METER = `import { writeSync } from "node:fs";
process.on("exit", () => writeSync(3, String(process.cpuUsage().user + process.cpuUsage().system)));`;

/**
 * As in timing.js, the lesser of the time on the clock and the CPU time.
 * @param {string[]} args
 */
function seconds(args) {
  const metered = ["--import", `data:text/javascript,${encodeURIComponent(METER)}`, ...args];
  const start = performance.now();
  const { status, stderr, output } = spawnSync(process.execPath, metered, {
    cwd: root,
    encoding: "utf8",
    maxBuffer: 1e9,
    stdio: ["ignore", "pipe", "pipe", "pipe"],
  });
  if (status !== 0) throw new Error(stderr);
  return Math.min((performance.now() - start) / 1e3, Number(output[3]) / 1e6);
}

export function benchCommand() {
  const [count, rounds] = isTrialRun() ? [3, 1] : [1000, 5];
  const folder = mkdtempSync(join(tmpdir(), "nextcue-bench-"));
  try {
    const files = Array.from({ length: count }, (_, index) => join(folder, `${index}.csv`));
    for (const [index, file] of files.entries()) writeFileSync(file, tableText(index + 1));
    const ways = Object.entries({
      "one script": ["--input-type=module", "--eval", SCRIPT],
      "nextcue advise": [COMMAND, "advise"],
      "nextcue advise --csv": [COMMAND, "advise", "--csv"],
      "nextcue advise --json": [COMMAND, "advise", "--json"],
    });
    // By turns, so that a busy spell slows them all alike.
    const runs = Array.from({ length: rounds }, () => ways.map(([, args]) => seconds([...args, ...files])));
    const times = ways.map((_, way) => median(runs.map((run) => run[way])));
    console.log(`\n${count} tables of 4 × 4`);
    console.table(ways.map(([way], at) => ({ way, s: rounded(times[at]), ratio: rounded(times[at] / times[0]) })));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
