// The page in Chromium: how long a key holds up the main thread, beside the 16.7 ms of a frame.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { chromium } from "@playwright/test";
import { serve } from "../scripts/lib/serve.js";
import { benchJourneys } from "./journeys.js";
import { benchAdviceInPage } from "./page-advice.js";
import { benchWhatIf } from "./page-what-if.js";
import { halfKnown, pastCases } from "./tables.js";
import { median } from "./timing.js";

const EDITS = 21;
const SLIDING = [
  "taxi-cab",
  "life-spans",
  "washington",
  "two-districts",
  "two-friends",
  "search-simulated",
  "phantom-buzz",
  "leaky-diffusion",
  "convoy",
  "hysteresis",
];

/** @param {string} executablePath */
export async function benchPage(executablePath) {
  await benchJourneys(executablePath);
  const { server, url } = await serve({ gzip: true });
  const browser = await chromium.launch({ executablePath });
  const rows = [];
  for (const [optionCount, cueCount] of [
    [10, 20],
    [100, 50],
  ]) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
    await page.goto(url);
    const { options, cues, values } = halfKnown(optionCount, cueCount);
    await page.getByRole("button", { name: "Paste or open" }).click();
    const settings = [
      ["", ...cues.map((cue) => `${cue.name} ↑`)],
      ["Weight", ...cues.map((cue) => cue.weight ?? 1)],
    ];
    const lines = [...settings, ...values.map((row, option) => [options[option], ...row])];
    await page
      .getByRole("dialog")
      .getByRole("textbox")
      .fill(lines.map((line) => line.join("\t")).join("\n"));
    await page.getByRole("button", { name: "Read this table" }).click();
    await page.getByRole("button", { name: "Done" }).click();
    await page.locator(".reason").waitFor();
    rows.push({ table: `${optionCount} × ${cueCount}`, ...(await timeEdits(page)) });
  }
  console.log(`\nThe page: median of ${EDITS} edits, in ms of script, style and layout`);
  console.table(rows);
  await benchAdviceInPage(await browser.newPage(), url);
  await benchWhatIf(browser, url);
  await timeLargeFile(await browser.newPage(), url);
  await timeSliders(await browser.newPage({ viewport: { width: 1280, height: 900 }, reducedMotion: "reduce" }), url);
  await browser.close();
  server.close();
}

/** @param {import("@playwright/test").Page} page */
async function timeEdits(page) {
  const samples = await page.evaluate(async (edits) => {
    const root = /** @type {ShadowRoot} */ (document.querySelector("next-cue")?.shadowRoot);
    const nextFrame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const timed = async (/** @type {Event} */ event) => {
      await nextFrame();
      const start = performance.now();
      root.activeElement?.dispatchEvent(event);
      // Reading a size forces layout.
      root.host.getBoundingClientRect();
      const held = performance.now() - start;
      await nextFrame();
      return [held, performance.now() - start];
    };
    const key = (/** @type {string} */ key) =>
      timed(new KeyboardEvent("keydown", { key, bubbles: true, composed: true, cancelable: true }));
    const samples = [];
    for (let edit = 0; edit < edits; edit++) {
      await key("0");
      /** @type {HTMLInputElement} */ (root.activeElement).value = `0.${edit + 11}`;
      const typing = await timed(new InputEvent("input", { bubbles: true, composed: true }));
      const entering = await key("Enter");
      const start = performance.now() - entering[1];
      while (!root.querySelector(".reason")) await new Promise((done) => setTimeout(done));
      samples.push([...typing, entering[0], performance.now() - start]);
      await key("ArrowUp");
    }
    return samples;
  }, EDITS);
  const [typing, painted, entering, answer] = [0, 1, 2, 3].map(
    (column) => +median(samples.map((sample) => sample[column])).toFixed(1),
  );
  return { "a key": typing, "key to paint": painted, Enter: entering, "Enter to painted advice": answer };
}

/**
 * @param {import("@playwright/test").Page} page
 * @param {string} url
 */
async function timeLargeFile(page, url) {
  await page.goto(url);
  await page.getByRole("button", { name: "Past cases" }).click();
  await page.locator(".drop").waitFor();
  const file = join(mkdtempSync(join(tmpdir(), "nextcue-")), "cases.csv");
  writeFileSync(file, pastCases(100_000, 20));
  const gaps = await page.evaluateHandle(() => {
    const seen = { last: performance.now(), longest: 0 };
    setInterval(() => {
      seen.longest = Math.max(seen.longest, performance.now() - seen.last);
      seen.last = performance.now();
    });
    return seen;
  });
  await page.locator(".drop input").setInputFiles(file);
  await page.getByRole("combobox", { name: "Outcome" }).selectOption({ index: 20 });
  await page.locator(".answer").waitFor();
  const longest = await gaps.evaluate((seen) => seen.longest);
  rmSync(dirname(file), { recursive: true });
  console.log(`Opening and learning from 100,000 × 20 held up the page for at most ${longest.toFixed(0)} ms at a time`);
}

/**
 * @param {import("@playwright/test").Page} page
 * @param {string} url
 */
async function timeSliders(page, url) {
  const rows = [];
  for (const example of SLIDING) {
    await page.goto("about:blank");
    await page.goto(`${url}#example=${example}`);
    await page.locator(".question").waitFor();
    for (const reveal of await page.getByRole("button", { name: "Show the answer" }).all()) await reveal.click();
    await page.locator(".answer").waitFor();
    const times = await page
      .locator(".settings input[type=range]")
      .first()
      .evaluate(async (/** @type {HTMLInputElement} */ slider, edits) => {
        const times = [];
        for (let edit = 0; edit < edits; edit++) {
          await new Promise((done) => setTimeout(done, 30));
          slider.stepUp(edit % 2 ? -1 : 1);
          const start = performance.now();
          slider.dispatchEvent(new InputEvent("input", { bubbles: true, composed: true }));
          slider.getBoundingClientRect();
          times.push(performance.now() - start);
        }
        return times;
      }, EDITS);
    rows.push({ example, ms: +median(times).toFixed(1) });
  }
  console.log("\nOne step of each page's first slider: script, style and layout");
  console.table(rows);
}
