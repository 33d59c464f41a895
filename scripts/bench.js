// npm run bench

import { cpus } from "node:os";
import { buildPackage, buildSite, checkSize } from "./lib/build.js";
import { chromium } from "./lib/setup.js";

await buildPackage();
buildSite();
checkSize();
console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}`);
await (await import("../bench/advise.js")).benchAdvise();
await (await import("../bench/cases.js")).benchCases();
await (await import("../bench/trees.js")).benchTrees();
await (await import("../bench/page.js")).benchPage(await chromium());

const races = [await (await import("../bench/study.js")).benchStudy()];
const round = (/** @type {number} */ value) => Number(value.toPrecision(3));
console.log("\nBeside the peers");
console.table(
  races.map((race) => ({
    ...race,
    ms: round(race.ms),
    peerMs: round(race.peerMs),
    ratio: round(race.peerMs / race.ms),
  })),
);
