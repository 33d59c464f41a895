// The checks that need no wasm and no browser.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { MESSAGES_TOOL } from "./messages.js";
import { nodeModules } from "./setup.js";
import { root, run, runBeside, runCommand, say, stage } from "./shell.js";

/** Public data sets that the project may not hold a copy of. The tests that read them are marked as ignored. */
const OUTSIDE_DATA = join(root, "..", "shared", "data");

/** The checks that compile nothing. */
export function lint() {
  nodeModules();
  return stage("format, lint and layers", () => {
    run("cargo", ["fmt", "--all", "--check"]);
    runCommand("@biomejs/biome", ["biome", "check", "--error-on-warnings"]);
    run(process.execPath, ["--test", "--test-reporter=dot", "tests/layers.test.js"]);
  });
}

export async function checkRust() {
  const everything = ["--locked", "--all-features"];
  await stage("clippy", () =>
    runBeside("cargo", ["clippy", ...everything, "--workspace", "--all-targets", "--", "-D", "warnings"]),
  );
  await stage("the translations", () => runBeside("cargo", MESSAGES_TOOL));
  const hasData = existsSync(OUTSIDE_DATA);
  if (!hasData) say(`${OUTSIDE_DATA} is not here, so the tests on its data sets are left out`);
  await stage("the Rust tests", () =>
    runBeside("cargo", ["test", ...everything, "--quiet", "--", ...(hasData ? ["--include-ignored"] : [])]),
  );
}
