// npm run bench runs every part. npm run bench -- <parts> runs some, and "package" stands for all that need no site.

import { cpus } from "node:os";
import { needsOf, PACKAGE_PARTS, PARTS } from "../bench/parts.js";
import { setUpPeers } from "../bench/peers.js";
import { buildPackage, buildRelease } from "./lib/package.js";
import { chromium } from "./lib/setup.js";
import { stop } from "./lib/shell.js";

const asked = process.argv.slice(2).flatMap((name) => (name === "package" ? PACKAGE_PARTS : [name]));
const parts = asked.length > 0 ? asked : Object.keys(PARTS);
const unknown = parts.find((part) => !Object.hasOwn(PARTS, part));
if (unknown) stop(`there is no part "${unknown}". Choose from: package, ${Object.keys(PARTS).join(", ")}.`);

const needs = parts.map(needsOf);
const needsSite = needs.some((need) => need.site);
setUpPeers(needs);
await (needsSite ? buildRelease() : buildPackage());
console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}`);
// This imports the package, which has only now been built.
await (await import("../bench/all.js")).bench(parts, needsSite ? await chromium() : undefined);
