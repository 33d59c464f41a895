// The page in Chromium: how long a key holds up the main thread, beside the 16.7 ms of a frame.

import { chromium } from "@playwright/test";
import { serve } from "../scripts/lib/serve.js";
import { halfKnown, median } from "./tables.js";

const EDITS = 21;

/** @param {string} executablePath */
export async function benchPage(executablePath) {
  const { server, url } = await serve();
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
    const lines = [["", ...cues.map((cue) => cue.name)], ...values.map((row, option) => [options[option], ...row])];
    await page.getByRole("textbox").fill(lines.map((line) => line.join("\t")).join("\n"));
    await page.getByRole("button", { name: "Read this table" }).click();
    await page.getByRole("button", { name: "Done" }).click();
    await page.locator(".reason").waitFor();
    rows.push({ table: `${optionCount} × ${cueCount}`, ...(await timeEdits(page)) });
  }
  console.log(`\nThe page: median of ${EDITS} edits, in ms of script, style and layout`);
  console.table(rows);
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
      // Yew draws in microtasks, and reading a size forces layout.
      for (let turn = 0; turn < 10; turn++) await null;
      root.host.getBoundingClientRect();
      return performance.now() - start;
    };
    const key = (/** @type {string} */ key) =>
      timed(new KeyboardEvent("keydown", { key, bubbles: true, composed: true, cancelable: true }));
    const samples = [];
    for (let edit = 0; edit < edits; edit++) {
      await key("0");
      /** @type {HTMLInputElement} */ (root.activeElement).value = `0.${edit + 11}`;
      const typing = await timed(new InputEvent("input", { bubbles: true, composed: true }));
      const entering = await key("Enter");
      const start = performance.now() - entering;
      while (!root.querySelector(".reason")) await new Promise((done) => setTimeout(done));
      samples.push([typing, entering, performance.now() - start]);
      await key("ArrowUp");
    }
    return samples;
  }, EDITS);
  const [typing, entering, answer] = [0, 1, 2].map(
    (column) => +median(samples.map((sample) => sample[column])).toFixed(1),
  );
  return { "a key": typing, Enter: entering, "Enter to advice": answer };
}
