// Every benchmark, with the peers' ratios in one table.

import { init } from "nextcue";
import { raceAdvise, scaleAdvise } from "./advise.js";
import { benchCases } from "./cases.js";
import { benchClassroom } from "./classroom.js";
import { raceDiffusion } from "./diffusion.js";
import { benchPage } from "./page.js";
import { raceStudy } from "./study.js";
import { benchTrees } from "./trees.js";

export async function benchPeers() {
  await init();
  const round = (/** @type {number} */ value) => Number(value.toPrecision(3));
  const races = [...raceAdvise(), ...raceStudy(), ...raceDiffusion()];
  console.table(
    races.map(({ task, ms, error, peer, peerMs, peerError }) => ({
      task,
      ms: round(ms),
      error,
      peer,
      "its ms": round(peerMs),
      "its error": peerError,
      ratio: round(peerMs / ms),
    })),
  );
}

/** @param {string} chromium */
export async function benchAll(chromium) {
  await benchPeers();
  await scaleAdvise();
  await benchCases();
  await benchTrees();
  await benchPage(chromium);
  await benchClassroom(chromium);
}
