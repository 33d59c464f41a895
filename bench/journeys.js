// First visits: how long each takes until there is a result or something to do, and what it downloads on the way.

import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { serveThrough } from "./slow-line.js";
import { newTable } from "./tables.js";
import { median } from "./timing.js";

const SLOW = { bitsPerSecond: 1.6e6, latencyMs: 150, cpuSlowdown: 4, cachesAll: true };
/** For counting, which must not depend on whether the service worker has begun. */
export const FAST = { bitsPerSecond: Infinity, latencyMs: 0, cpuSlowdown: 1, cachesAll: false };

/**
 * A link to a table with a new table's defaults: open weights, and no priors.
 * @param {number} optionCount
 * @param {number} cueCount
 */
export function linkTo(optionCount, cueCount) {
  const scenario = newTable(optionCount, cueCount);
  const document = { version: 1, page: "table", title: "Made up", state: { scenario } };
  return `#d=${deflateSync(JSON.stringify(document)).toString("base64url")}`;
}

/** A lecturer's own lesson, whose first step has a text in Markdown and a table to search. */
function linkToLesson() {
  const document = JSON.parse(readFileSync(new URL("../www/exercises/three-searches.json", import.meta.url), "utf8"));
  document.state.steps[0].text = "Choose the **best** one.";
  return `#d=${deflateSync(JSON.stringify(document)).toString("base64url")}&page=lesson`;
}

/** @param {number} optionCount */
function laptops(optionCount) {
  const row = (/** @type {unknown} */ _, /** @type {number} */ n) =>
    `Model ${n + 1}\t${700 + ((n * 137) % 600)} €\t${n % 3 ? `${6 + ((n * 5) % 9)} h` : "?"}\t1.${(n * 7) % 10} kg`;
  return ["Laptop\tPrice\tBattery life\tWeight", ...Array.from({ length: optionCount }, row)].join("\n");
}

/**
 * @typedef {object} Journey
 * @property {string} name
 * @property {string} address
 * @property {string} [paste] It is pasted as soon as the first page shows.
 * @property {string} end A selector for what the user came for.
 * @property {number} aim In seconds, on the slow line.
 * @property {number} kB Its budget of gzipped bytes, about 3% over what it takes.
 * @property {number} requests Its budget of requests.
 */

const PASTED = ".page:has(.review) .reason";

/** @type {Journey[]} */
export const JOURNEYS = [
  { name: "The first page", address: "", end: ".reason", aim: 2.5, kB: 785, requests: 17 },
  { name: "And it takes typing", address: "", end: ".page:not([inert]) .reason", aim: 3.5, kB: 785, requests: 17 },
  { name: "A link with open weights, 5 × 6", address: linkTo(5, 6), end: ".reason", aim: 3.5, kB: 785, requests: 17 },
  { name: "The same, 100 × 20", address: linkTo(100, 20), end: ".reason", aim: 3.5, kB: 825, requests: 20 },
  {
    name: "An exercise",
    address: "#example=two-phone-calls",
    end: ".page:not([inert]) .grid",
    aim: 4,
    kB: 940,
    requests: 28,
  },
  {
    name: "A lecturer’s own lesson",
    address: linkToLesson(),
    end: ".lesson:has(.lesson-text strong) .page:not([inert]) .grid",
    aim: 4,
    kB: 1065,
    requests: 35,
  },
  { name: "The Bayes page", address: "#bayes", end: ".question", aim: 4, kB: 830, requests: 27 },
  { name: "A study’s result", address: "#example=study-1", end: ".answer", aim: 4.5, kB: 1010, requests: 40 },
  { name: "The course", address: "#course", end: ".activity .reason", aim: 4.5, kB: 960, requests: 30 },
  { name: "Pasting 6 options at once", address: "", paste: laptops(6), end: PASTED, aim: 5.5, kB: 955, requests: 24 },
  { name: "The same, 200 options", address: "", paste: laptops(200), end: PASTED, aim: 5.5, kB: 995, requests: 28 },
];

/**
 * Makes the journey with an empty cache.
 * @param {import("@playwright/test").Browser} browser
 * @param {Journey} journey
 * @param {typeof SLOW} line
 */
export async function travel(browser, { address, paste, end }, line) {
  const { server, url, sent } = await serveThrough(line);
  const page = await browser.newPage({
    viewport: { width: 390, height: 740 },
    serviceWorkers: line.cachesAll ? "allow" : "block",
  });
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: line.cpuSlowdown });
  const shown = async (/** @type {string} */ selector) => {
    const find = (/** @type {string} */ selector) =>
      document.querySelector("next-cue")?.shadowRoot?.querySelector(selector) && performance.now();
    return Number(await (await page.waitForFunction(find, selector, { timeout: 60_000 })).jsonValue());
  };
  try {
    await page.goto(url + address, { waitUntil: "commit" });
    if (paste) {
      await shown(".reason");
      await page.evaluate((text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", text);
        document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
      }, paste);
    }
    const seconds = (await shown(end)) / 1000;
    return { seconds, kB: Math.round(sent.reduce((sum, size) => sum + size) / 1000), requests: sent.length };
  } finally {
    await page.close();
    server.close();
  }
}

/** @param {string} executablePath */
export async function benchJourneys(executablePath) {
  const browser = await chromium.launch({ executablePath });
  const rows = [];
  for (const journey of JOURNEYS) {
    const { kB, requests } = await travel(browser, journey, FAST);
    const times = [];
    for (let run = 0; run < 3; run++) times.push((await travel(browser, journey, SLOW)).seconds);
    rows.push({ journey: journey.name, seconds: +median(times).toFixed(1), aim: journey.aim, kB, requests });
  }
  await browser.close();
  console.log("\nA first visit at 1.6 Mbit/s, 150 ms away, on a quarter of the CPU: the median of three");
  console.table(rows);
}
