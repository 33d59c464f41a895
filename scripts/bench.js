// npm run bench

import { cpus } from "node:os";
import { setUpPeers } from "../bench/peers.js";
import { buildRelease } from "./lib/build.js";
import { chromium } from "./lib/setup.js";

setUpPeers();
await buildRelease();
console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}`);
// These import the package, which has only now been built.
await (await import("../bench/all.js")).benchAll(await chromium());
