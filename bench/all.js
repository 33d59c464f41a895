// Every benchmark, in parts that can be run alone.

import { init } from "nextcue";
import { benchOpenWeights, raceAdvise, scaleAdvise } from "./advise.js";
import { benchCalls } from "./calls.js";
import { benchCases } from "./cases.js";
import { benchCommand } from "./command.js";
import { raceDiffusion } from "./diffusion.js";
import { raceStudy } from "./study.js";
import { rounded } from "./timing.js";
import { benchTrees } from "./trees.js";

/** @param {import("./peers.js").Race[]} races */
function printRaces(races) {
  console.table(
    races.map(({ task, ms, error, peer, peerMs, peerError }) => ({
      task,
      ms: rounded(ms),
      error,
      peer,
      "its ms": rounded(peerMs),
      "its error": peerError,
      ratio: rounded(peerMs / ms),
    })),
  );
}

/** @type {Record<keyof typeof import("./parts.js").PARTS, (chromium: string) => unknown>} */
const RUN = {
  advise: () => printRaces(raceAdvise()),
  study: () => printRaces(raceStudy()),
  diffusion: () => printRaces(raceDiffusion()),
  "open-weights": benchOpenWeights,
  options: scaleAdvise,
  calls: benchCalls,
  cases: benchCases,
  trees: benchTrees,
  command: benchCommand,
  page: async (chromium) => (await import("./page.js")).benchPage(chromium),
  classroom: async (chromium) => (await import("./classroom.js")).benchClassroom(chromium),
};

/**
 * @param {string[]} parts
 * @param {string} [chromium] For the parts that need the site.
 */
export async function bench(parts, chromium = "") {
  await init();
  for (const part of parts) await RUN[/** @type {keyof typeof RUN} */ (part)](chromium);
}
