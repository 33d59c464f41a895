// npm test

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { buildPackage, buildSite, checkSize } from "./lib/build.js";
import { chromium, nodeModules } from "./lib/setup.js";
import { root, run } from "./lib/shell.js";

nodeModules();
run("cargo", ["fmt", "--check"]);
run("npx", ["biome", "ci", "--error-on-warnings"]);
run("cargo", ["clippy", "--locked", "--all-features", "--all-targets", "--", "-D", "warnings"]);
run("cargo", ["test", "--locked", "--all-features"]);

await buildPackage();
buildSite();
checkSize();
run("npx", ["tsc"]);

const env = { ...process.env, CHROMIUM: await chromium() };
run("npx", ["playwright", "test"], env);
const nodeTests = readdirSync(join(root, "tests", "node")).filter((name) => name.endsWith(".test.js"));
// One file at a time, since packing the package builds it anew.
run(
  process.execPath,
  ["--test", "--test-concurrency=1", "--test-reporter=spec", ...nodeTests.map((name) => `tests/node/${name}`)],
  env,
);
