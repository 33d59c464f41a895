// npm test runs everything on the release. npm test -- <filter> runs the browser tests whose file or title
// matches the filter, on the preview.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { buildPreview, PREVIEW } from "./lib/build.js";
import { checkRust, lint } from "./lib/check.js";
import { buildRelease } from "./lib/package.js";
import { chromium, nodeModules, otherBrowsers, quarto } from "./lib/setup.js";
import { root, run, runCommand, stage } from "./lib/shell.js";
import { compile } from "./lib/wasm.js";

/** It comes before any build, so that a missing browser is known at once. */
async function browsers() {
  nodeModules();
  return { ...process.env, CHROMIUM: await chromium("chromium-headless-shell"), ...otherBrowsers() };
}

/**
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} env
 */
const browserTests = (args, env) =>
  stage("the browser tests", () => runCommand("@playwright/test", ["playwright", "test", ...args], env));

const filter = process.argv.slice(2).join(" ");
const env = await browsers();
if (filter) {
  await stage("the preview", () => buildPreview({ isForTests: true }));
  const engine = `${PREVIEW}-engine`;
  await compile({ bin: "engine", feature: "js", profile: "dev" }, engine);
  await browserTests(["--grep", filter], { ...env, NEXTCUE_SITE: PREVIEW, NEXTCUE_ENGINE: engine });
} else {
  const withQuarto = { ...env, ...quarto() };
  await lint();
  // The release leaves cores idle while it optimises, and the Rust checks fill them.
  await Promise.all([stage("the release", buildRelease), checkRust()]);
  await stage("the type check", () => runCommand("typescript", ["tsc"]));
  await browserTests([], env);
  const nodeTests = readdirSync(join(root, "tests", "node")).filter((name) => name.endsWith(".test.js"));
  const runner = ["--test", "--test-concurrency=2", "--test-reporter=spec"];
  await stage("the Node tests", () =>
    run(process.execPath, [...runner, ...nodeTests.map((name) => `tests/node/${name}`)], withQuarto),
  );
}
