// What if and the record in the page: how long each takes to come, and how long it holds up the main thread.

import { newTable } from "./tables.js";
import { median } from "./timing.js";

/** @typedef {import("@playwright/test").Page} Page */

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 */
export async function benchWhatIf(browser, url) {
  const rows = [];
  for (const [optionCount, cueCount] of [
    [10, 20],
    [100, 50],
    [1000, 200],
  ]) {
    for (const [tab, end] of [
      ["What if", ".smallest"],
      ["Record", ".record:not(:has(progress))"],
    ]) {
      const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
      await page.goto(url);
      await pasteNewTable(page, optionCount, cueCount);
      const times = await timeTab(page, tab, end);
      const drag = tab === "What if" && optionCount <= 100 ? await timeDrag(page) : {};
      rows.push({ table: `${optionCount} × ${cueCount}`, tab, ...times, ...drag });
      await page.close();
    }
  }
  console.log("\nWhat if and the record on a new table, in ms");
  console.table(rows);
}

/**
 * @param {Page} page
 * @param {number} optionCount
 * @param {number} cueCount
 */
async function pasteNewTable(page, optionCount, cueCount) {
  const { options, values } = newTable(optionCount, cueCount);
  const headings = ["", ...values[0].map((_, cue) => `Cue ${cue + 1} ↑`)];
  const lines = [headings, ...values.map((row, option) => [options[option], ...row])];
  await page.locator(".page:not([inert]) .reason").waitFor();
  await page.evaluate(
    (text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    },
    lines.map((line) => line.join("\t")).join("\n"),
  );
  await page.locator(".page:has(.review) .reason").waitFor();
}

/**
 * @param {Page} page
 * @param {string} tab
 * @param {string} end What is there once all of it has come.
 */
async function timeTab(page, tab, end) {
  return await page.getByRole("button", { name: tab, exact: true }).evaluate(async (button, end) => {
    const root = /** @type {ShadowRoot} */ (button.getRootNode());
    const start = performance.now();
    let [last, longest] = [start, 0];
    /** @type {HTMLElement} */ (button).click();
    for (let isWhole = false; !isWhole && last - start < 30_000; last = performance.now()) {
      isWhole = root.querySelector(end) !== null;
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      longest = Math.max(longest, performance.now() - last);
    }
    return { "until whole": Math.round(last - start), "longest frame": Math.round(longest) };
  }, end);
}

/** @param {Page} page */
async function timeDrag(page) {
  const slider = page.getByRole("slider", { name: "Drag it", disabled: false });
  const times = await slider.evaluate(async (/** @type {HTMLInputElement} */ slider) => {
    const times = [];
    for (let step = 0; step <= Number(slider.max); step++) {
      await new Promise((done) => setTimeout(done, 30));
      slider.valueAsNumber = step;
      const start = performance.now();
      slider.dispatchEvent(new InputEvent("input", { bubbles: true, composed: true }));
      slider.getBoundingClientRect();
      times.push(performance.now() - start);
    }
    return times;
  });
  return { "a step of a drag": +median(times).toFixed(1), "its slowest": +Math.max(...times).toFixed(1) };
}
