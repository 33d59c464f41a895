// The app as the browser tests drive it: served under a sub-path, and watched for errors and outside requests.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import { test as base, expect } from "@playwright/test";
import { extractText } from "unpdf";
import { PACKAGE } from "../../scripts/lib/package.js";
import { serve } from "../../scripts/lib/serve.js";

export { expect };

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export const TABS = ["What matters", "To find out", "What if", "Strategies", "Past cases", "Record"];

const STRATEGIES = [
  "Weighted additive",
  "Equal weights",
  "Tallying",
  "Take-two",
  "Take-the-best",
  "Elimination by aspects",
  "Satisficing",
  "Your strategy",
];

const AXE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");

export class App {
  /** `scope` is the page, or the frame or element that holds the widget. */
  constructor(page, scope = page) {
    this.page = page;
    this.scope = scope;
    this.headline = scope.locator(".headline");
    this.reason = scope.locator(".reason");
    this.hints = scope.locator(".hints");
    this.chances = scope.locator(".desk .chance strong");
    this.strategies = scope.locator(".chip");
    this.dialog = scope.getByRole("dialog");
    this.answer = scope.locator(".answer");
    this.title = scope.locator(".title");
  }

  button(name) {
    return this.scope.getByRole("button", { name, exact: typeof name === "string" });
  }

  field(name) {
    return this.scope.getByRole("textbox", { name, exact: true });
  }

  /** By the start of what it announces, such as "Rent for Flat A". */
  cell(name) {
    return this.scope.locator(`td[aria-label^="${name},"]`);
  }

  /** The grid's values, row by row as drawn. */
  values() {
    const read = (rows) =>
      rows.map((row) => [...row.querySelectorAll(".value")].map((cell) => cell.textContent).join(" "));
    return this.scope.locator(".grid tbody tr").evaluateAll(read);
  }

  /** What each strategy picks, in the order of the manual. On a phone they are in their tab. */
  async picks() {
    if (await this.scope.locator(".picks-summary").count()) await this.tab("Strategies");
    const read = (chips) =>
      chips.map((chip) => [chip.textContent, chip.parentElement.querySelector(".pick").textContent]);
    const picks = new Map(await this.strategies.evaluateAll(read));
    return STRATEGIES.filter((name) => picks.has(name)).map((name) => picks.get(name));
  }

  async expectPick(place, pick) {
    await expect.poll(async () => (await this.picks()).at(place)).toBe(pick);
  }

  /** Opens a tab of the cue table, and then some folds in it. */
  async tab(name, ...folds) {
    const head = this.button(name);
    if ((await head.getAttribute("aria-expanded")) === "false") await head.click();
    for (const fold of folds) await this.button(fold).click();
  }

  /** Types a value into the field of the next step. */
  async answerStep(text) {
    await this.scope.locator(".answer-form input").fill(text);
    await this.press("Enter");
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async enter(cell, text) {
    await this.cell(cell).dblclick();
    await this.press("Control+a");
    await this.page.keyboard.type(text);
    await this.press("Enter");
  }

  async set(field, text) {
    await this.field(field).fill(text);
    await this.press("Enter");
  }

  async select(name, label) {
    await this.scope.getByRole("combobox", { name, exact: true }).selectOption({ label });
  }

  async paste(text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.press("Control+v");
  }

  /** Says of the one cue that the advice asks about that more is better. */
  async preferMore() {
    await this.scope.locator(".advice").getByRole("button", { name: "More" }).press("Enter");
  }

  /** The same for each cue on the first card. */
  async preferMoreOfAll() {
    await this.button("Continue").waitFor();
    for (const group of await this.scope.locator(".first-card > .fields .choice").all())
      await group.getByRole("radio").first().check();
    await this.button("Continue").press("Enter");
  }

  async tabTo(target) {
    for (let presses = 0; presses < 80; presses++) {
      if (await target.evaluate((element) => element.matches(":focus"))) return;
      await this.press("Tab");
    }
    throw new Error(`Tab never reaches ${target}`);
  }

  async example(id) {
    await this.button("Examples and saved work").click();
    await this.scope.locator(`[data-example="${id}"]`).click();
  }

  slider(name) {
    return this.scope.getByRole("slider", { name, exact: true });
  }

  async go(fragment, title) {
    await this.page.goto(new URL(fragment, this.page.url()).href);
    await expect(this.title).toHaveText(title);
    await this.takesInput();
  }

  async takesInput() {
    await expect(this.scope.locator(".page[inert]")).toHaveCount(0);
  }

  /** Opens a document through a link. */
  async open(document) {
    await this.go(`${fragmentOf(document)}&page=${document.page}`, document.title ?? "From a link");
  }

  async settled() {
    await expect(this.scope.locator("[aria-busy]")).toHaveCount(0, { timeout: 40_000 });
  }

  /** Opens the folds that hide a page's further settings and results, but not those that start work of their own. */
  async unfold() {
    const closed = this.scope.locator(".fold:has(> .panel[hidden]) > h3 > button:visible");
    for (await this.settled(); await closed.count(); await this.settled()) await closed.first().click();
  }

  async openFolds() {
    const closed = this.scope.locator('.fold-head[aria-expanded="false"]');
    for (await this.settled(); await closed.count(); await this.settled()) await closed.first().click();
  }

  async expectAccessibleAndFitting() {
    await this.settled();
    if (await this.page.evaluate(() => !window.axe)) await this.page.evaluate(AXE);
    // The checks that pass are many, and slow to describe and to send.
    const options = { preload: false, resultTypes: ["violations"] };
    const violations = await this.page.evaluate(async (options) => (await window.axe.run(options)).violations, options);
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
    expect(await this.page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
      this.page.viewportSize().width,
    );
  }
}

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const { server, url } = await serve({ path: "/a/b/" });
      await use(url);
      server.close();
    },
    { scope: "worker" },
  ],
  app: async ({ page, context, site }, use) => {
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on(
      "console",
      (message) =>
        message.type() === "error" && !message.text().startsWith("Failed to load") && faults.push(message.text()),
    );
    context.on(
      "request",
      (request) =>
        /^http/.test(request.url()) &&
        !request.url().startsWith("http://127.0.0.1:") &&
        faults.push(`asked for ${request.url()}`),
    );
    await page.goto(site);
    const app = new App(page);
    await app.headline.waitFor();
    await app.takesInput();
    await use(app);
    expect(faults).toEqual([]);
  },
});

/** A made-up document, as a link's fragment. It is packed here, not by the code under test. */
export function fragmentOf(changes = {}, state = {}) {
  const scenario = { options: ["A", "B"], cues: [{ name: "size" }], values: [[10], [null]] };
  const document = { version: 1, page: "table", title: "From a link", state: { scenario, ...state }, ...changes };
  return `#d=${deflateSync(JSON.stringify(document)).toString("base64url")}`;
}

/** A table large enough to need a worker, which O0 is sure to win. */
export const LARGE = {
  options: Array.from({ length: 60 }, (_, option) => `O${option}`),
  cues: [{ name: "size", prior: { kind: "range", min: 0, max: 1 } }],
  values: Array.from({ length: 60 }, (_, option) => [option === 0 ? 9 : null]),
};

/** The package's engine, or beside a preview one that is quicker to build. */
export async function loadEngine() {
  const folder = process.env.NEXTCUE_ENGINE ?? PACKAGE;
  const glue = await import(pathToFileURL(join(folder, "engine.js")).href);
  await glue.default({ module_or_path: readFileSync(join(folder, "engine_bg.wasm")) });
  return glue;
}

/** Holds a file of the site back until the function that this returns is called. */
export async function holdBack(page, file) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(`**/${file}`, (route) => released.then(() => route.continue()));
  return release;
}

export async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** The words that the page puts on sheets of A4, or on the one of this index. unpdf stays at 1.4, since its latest versions need Node 22. */
export async function printed(page, sheet) {
  const { text } = await extractText(new Uint8Array(await page.pdf({ format: "A4" })));
  return (text[sheet] ?? text.join(" ")).replace(/\s+/g, " ");
}

/** The saved documents in a folder, each with its file's name as its id. */
function documentsIn(folder) {
  const url = new URL(folder, import.meta.url);
  return readdirSync(url)
    .filter((name) => name.endsWith(".json"))
    .map((name) => ({ id: name.split(".json")[0], document: JSON.parse(readFileSync(new URL(name, url), "utf8")) }))
    .filter(({ document }) => document.page);
}

export const EXAMPLES = documentsIn("../../www/examples/");
export const EXERCISES = documentsIn("../../www/exercises/");
export const SAMPLES = documentsIn("../samples/");

/** The examples of each page beside the cue table and the editor of lessons, which have tests of their own. */
export const EXAMPLES_BY_PAGE = {};
for (const example of EXAMPLES) {
  const { page } = example.document;
  if (page !== "table" && page !== "lesson") EXAMPLES_BY_PAGE[page] = [...(EXAMPLES_BY_PAGE[page] ?? []), example];
}
