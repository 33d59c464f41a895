// npm test runs everything on the release. npm test -- <filter> runs the browser tests whose file or title
// matches the filter, on the preview.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { buildPreview, buildRelease, PREVIEW } from "./lib/build.js";
import { check } from "./lib/check.js";
import { chromium, otherBrowsers, pdfReader } from "./lib/setup.js";
import { root, run, runCommand, stage } from "./lib/shell.js";

async function browsers() {
  pdfReader();
  return { ...process.env, CHROMIUM: await chromium(), ...otherBrowsers() };
}

/**
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} env
 */
const browserTests = (args, env) =>
  stage("the browser tests", () => runCommand("@playwright/test", ["playwright", "test", ...args], env));

const filter = process.argv.slice(2).join(" ");
if (filter) {
  await stage("the preview", () => buildPreview({ offline: true }));
  await browserTests(["--grep", filter], { ...(await browsers()), NEXTCUE_SITE: PREVIEW });
} else {
  await check();
  await stage("the release", buildRelease);
  await stage("the type check", () => runCommand("typescript", ["tsc"]));
  const env = await browsers();
  await browserTests([], env);
  const nodeTests = readdirSync(join(root, "tests", "node")).filter((name) => name.endsWith(".test.js"));
  // One file at a time, since packing the package builds it anew.
  const runner = ["--test", "--test-concurrency=1", "--test-reporter=spec"];
  await stage("the Node tests", () =>
    run(process.execPath, [...runner, ...nodeTests.map((name) => `tests/node/${name}`)], env),
  );
}
