// The widget in each kind of host. The large table shows that a worker's job runs there too.

import { cpSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { SITE, serve } from "../../scripts/lib/serve.js";
import { App, downloaded, expect, fragmentOf, LARGE, loadEngine, PHONE } from "./app.js";
import { test } from "./course.js";

const large = fragmentOf({}, { scenario: LARGE });
const script = (folder) => `<!doctype html><script src="${folder}embed.js" async></script>`;
const widget = (page, index = 0) => new App(page, page.locator("next-cue").nth(index));
const framed = (page) => new App(page, page.frameLocator("iframe"));
const policy = (sources) => ({ headers: { "Content-Security-Policy": `default-src ${sources}` } });

const deckWith = (example) =>
  `<link rel="stylesheet" href="reveal/reveal.css"><div class="reveal"><div class="slides"><section><h2>Week 3</h2><next-cue example="${example}"></next-cue></section><section>End</section></div></div><script src="reveal/reveal.js"></script><script>Reveal.initialize(); readied = []; Reveal.on("ready", (event) => readied.push(event.target.className))</script>`;

async function expectToWork(app) {
  await expect(app.headline).toHaveText("O0 is best on your cues.");
  await app.enter("size for O1", "20");
  await expect(app.headline).toHaveText("O1 is best on your cues.");
}

async function snippet(app, label, ...furtherParts) {
  await app.button("Share").click();
  await app.scope.getByRole("radio", { name: "Embed" }).check();
  for (const name of furtherParts) await app.dialog.getByRole("checkbox", { name }).check();
  return app.scope.getByRole("textbox", { name: label }).inputValue();
}

test("the iframe snippet works on another origin", async ({ app, page, site, course }) => {
  await page.goto(site + large);
  await expect(app.title).toHaveText("From a link");
  await page.goto(course(await snippet(app, "Iframe")));
  await expectToWork(framed(page));
  expect(await page.frames()[1].evaluate(() => document.featurePolicy.allowsFeature("camera"))).toBe(true);
});

test("a frame that may run no script says what its sandbox lacks", async ({ page, site, course }) => {
  await page.goto(course(`<iframe sandbox src="${site}" width="800" height="400"></iframe>`));
  const frame = page.frameLocator("iframe");
  await expect(frame.locator("noscript p")).toBeVisible();
  expect(await frame.locator("main").innerText()).toContain("needs allow-scripts in its sandbox");
  await expect(frame.locator("progress")).toBeHidden();
});

test("the element snippet works on another origin, and leaves the host's page alone", async ({
  app,
  page,
  site,
  course,
}) => {
  await page.goto(site + large);
  await expect(app.title).toHaveText("From a link");
  const address = course(`<title>Week 3</title>${await snippet(app, "Element")}`);
  const worker = page.waitForEvent("worker", (worker) => worker.url().startsWith("blob:"));
  await page.goto(address);
  await Promise.all([worker, expectToWork(widget(page))]);
  expect([
    page.url(),
    await page.title(),
    await page.evaluate(() => navigator.serviceWorker.getRegistrations()),
  ]).toEqual([address, "Week 3", []]);
});

test("in a bare sandbox it works at 400 px, reports its height, copies, and says that nothing is saved", async ({
  page,
  site,
  course,
}) => {
  const listen =
    "<script>heights = []; onmessage = ({ data }) => data.subject === 'lti.frameResize' && heights.push(data.height)</script>";
  await page.goto(
    course(`${listen}<iframe sandbox="allow-scripts" src="${site}${large}" width="800" height="400"></iframe>`),
  );
  const app = framed(page);
  await expectToWork(app);
  await expect(app.scope.locator(".messages")).toContainText("your work is not being saved");

  const reported = () => page.evaluate(() => window.heights.at(-1));
  const real = () =>
    app.scope.locator("next-cue").evaluate((element) => Math.ceil(element.getBoundingClientRect().height));
  await expect.poll(async () => (await reported()) - (await real())).toBe(0);
  const closed = await reported();
  await app.button("What matters").click();
  await expect.poll(reported).toBeGreaterThan(closed);
  await app.button("What matters").click();
  await expect.poll(reported).toBe(closed);

  await app.button("Share").click();
  await app.button("Copy: Link").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(`${site}#d=`);
});

test("the single file runs from disk with no network, and can make another", async ({
  app,
  page,
  site,
  context,
}, testInfo) => {
  const title = "</title></script><img src=x onerror=alert(1)>";
  await page.goto(site + fragmentOf({ title }, { scenario: LARGE }));
  for (const generation of ["first", "second"]) {
    await expect(app.title).toHaveText(title);
    await snippet(app, "Iframe");
    const file = testInfo.outputPath(`${generation}.html`);
    writeFileSync(file, (await downloaded(page, app.button("Download the HTML file"))).bytes);
    await context.setOffline(true);
    await page.goto(pathToFileURL(file).href);
  }
  await expectToWork(app);
  await expect(page.locator("img")).toHaveCount(0);
});

test("the single file runs inlined in a sandboxed frame", async ({ app, page, site, course }) => {
  await page.goto(site + large);
  await expect(app.title).toHaveText("From a link");
  await snippet(app, "Iframe");
  const { bytes } = await downloaded(page, app.button("Download the HTML file"));
  const inlined = bytes.toString().replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  await page.goto(course(`<iframe sandbox="allow-scripts" srcdoc="${inlined}" width="900" height="800"></iframe>`));
  await expectToWork(framed(page));
  await framed(page).button("Pages").click();
  await framed(page).scope.locator('[data-page="detection"]').click();
  await expect(framed(page).answer).toContainText("These curves");
});

test("it works under a strict policy that allows wasm", async ({ page, course }) => {
  const violations = [];
  page.on(
    "console",
    (message) => message.text().includes("Content Security Policy") && violations.push(message.text()),
  );
  await page.goto(
    course(`${script("nextcue/")}<next-cue src="${large}"></next-cue>`, policy("'self' 'wasm-unsafe-eval'")),
  );
  await expectToWork(widget(page));
  await widget(page).button("Share").click();
  const code = PNG.sync.read((await downloaded(page, widget(page).button("Download the code"))).bytes);
  expect(jsQR(new Uint8ClampedArray(code.data), code.width, code.height).data).toBe(
    await widget(page).field("Link").inputValue(),
  );
  expect(violations).toEqual([]);
});

test("a script from before a release loads the new release", async ({ page, course }, testInfo) => {
  const folder = testInfo.outputPath("site");
  cpSync(SITE, folder, { recursive: true });
  const old = readdirSync(folder).find((name) => name.startsWith("app-"));
  renameSync(join(folder, old), join(folder, "app-new"));
  writeFileSync(join(folder, "release.json"), '{"folder":"app-new"}');
  const { server, url } = await serve({ folder });
  for (const loader of [script(url), `<script type="module" src="${url}next-cue.js"></script>`]) {
    await page.goto(course(`${loader}<next-cue></next-cue>`));
    await expect(widget(page).headline).toContainText("Find out");
  }
  server.close();
});

test.describe("on a phone, far down a host's page", () => {
  test.use(PHONE);

  for (const [label, find] of [
    ["Iframe", framed],
    ["Element", widget],
  ]) {
    test(`the ${label} snippet opens an editor and a dialog in sight`, async ({ app, page, course }) => {
      const text = await snippet(app, label, "Tools");
      expect(text).toContain('data-external="1"');
      const filler = '<div style="height: 1500px"></div>';
      await page.goto(course(`<meta name="viewport" content="width=device-width">${filler}${text}${filler}`));
      const guest = find(page);
      await page.locator("iframe, next-cue").first().scrollIntoViewIfNeeded();
      for (const [control, opened, close] of [
        [guest.cell("Traffic for Flat A"), guest.scope.locator(".cell-input"), "Done"],
        [guest.button("Paste or open"), guest.button("Read this table"), "Close"],
      ]) {
        await control.evaluate((element) => element.scrollIntoView({ block: "center" }));
        const scrolled = await page.evaluate(() => scrollY);
        await control.tap();
        await expect(opened).toBeInViewport({ ratio: 1 });
        expect(Math.abs((await page.evaluate(() => scrollY)) - scrolled)).toBeLessThan(50);
        await guest.button(close).tap();
      }
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    });
  }
});

test("where the policy allows no worker at all, it computes on the main thread", async ({ page, site, course }) => {
  await page.goto(course(`${script(site)}<next-cue src="${large}"></next-cue>`, policy(`${site} 'wasm-unsafe-eval'`)));
  await expectToWork(widget(page));
});

test("under a stricter policy it names what is missing", async ({ page, course }) => {
  await page.goto(course(`${script("nextcue/")}<next-cue></next-cue>`, policy("'self'")));
  await expect(page.getByRole("alert")).toContainText("needs script-src 'wasm-unsafe-eval'");
});

test("several widgets share one download and nothing else, under hostile CSS", async ({ page, site, course }) => {
  const downloads = [];
  page.on("request", (request) => request.url().endsWith("app_bg.wasm") && downloads.push(request.url()));
  const css =
    "<style>html { font-size: 4px } * { color: red !important; font: 6px serif !important; display: inline; letter-spacing: 9px; text-transform: uppercase } button, table { display: none !important }</style>";
  const twice = `${script(site)}<script type="module" src="${site}next-cue.js?again"></script>`;
  await page.goto(
    course(`${twice}${css}<next-cue example="route-choice"></next-cue><next-cue example="route-choice"></next-cue>`),
  );
  const [first, second] = [widget(page), widget(page, 1)];
  await first.enter("Distance for Route A", "13");
  await page.reload();
  await expect(first.cell("Distance for Route A")).toContainText("13");
  await expect(second.cell("Distance for Route A")).toContainText("?");
  expect(downloads).toHaveLength(2);
  for (const [name, value] of Object.entries({
    "font-size": "16px",
    color: "rgb(27, 35, 48)",
    "text-transform": "none",
  }))
    await expect(second.scope.locator(".advice")).toHaveCSS(name, value);
});

test("the element's attributes, property and events", async ({ page, site, course }) => {
  course("flat;rent\nA;8,5\nB;9", { path: "/flats.csv" });
  const listen =
    "<script>heard = []; for (const name of ['ready', 'advice']) addEventListener(name, (event) => heard.push([name, event.detail]), name === 'ready')</script>";
  await page.goto(course(`${script(site)}${listen}<next-cue src="flats.csv" theme="dark" locked></next-cue>`));
  const [app, element] = [widget(page), page.locator("next-cue")];
  await expect(app.title).toHaveText("flats");
  await expect(app.scope.locator(".app")).toHaveCSS("color-scheme", "dark");
  await app.enter("rent for A", "99");
  expect(await element.evaluate((element) => element.scenario.values)).toEqual([[8.5], [9]]);

  await element.evaluate((element) => element.removeAttribute("locked"));
  await app.enter("rent for A", "99");
  await expect.poll(() => page.evaluate(() => window.heard.length)).toBe(3);
  const heard = await page.evaluate(() => window.heard);
  // Less rent is better.
  expect(heard.map(([name, detail]) => [name, detail?.leaders])).toEqual([
    ["ready", undefined],
    ["advice", [0]],
    ["advice", [1]],
  ]);
  const scenario = await element.evaluate((element) => element.scenario);
  const advice = (await loadEngine()).call("advise", JSON.stringify({ scenario }));
  expect(Object.keys(heard[2][1])).toEqual(Object.keys(advice));

  await element.evaluate((element, scenario) => Object.assign(element, { scenario }), LARGE);
  await expect(app.headline).toHaveText("O0 is best on your cues.");
  await element.evaluate((element) => element.setAttribute("src", "missing.csv"));
  await expect(page.getByText("missing.csv could not be loaded (404)")).toBeVisible();
});

test("removing and adding it again keeps the work and leaks nothing", async ({ page, site, course, context }) => {
  await page.goto(course(`${script(site)}<next-cue></next-cue>`));
  await widget(page).enter("Rent for Flat A", "700");
  const devtools = await context.newCDPSession(page);
  const afterCycles = async (count) => {
    await page.evaluate(async (count) => {
      const element = document.querySelector("next-cue");
      for (let cycle = 0; cycle < count; cycle++) {
        element.remove();
        document.body.append(element);
        await new Promise((done) => element.addEventListener("ready", done, { once: true }));
      }
    }, count);
    await devtools.send("HeapProfiler.collectGarbage");
    return devtools.send("Memory.getDOMCounters");
  };
  const [before, after] = [await afterCycles(3), await afterCycles(40)];
  expect(after.jsEventListeners).toBeLessThanOrEqual(before.jsEventListeners + 5);
  expect(after.nodes).toBeLessThan(before.nodes * 1.5);
  await expect(widget(page).cell("Rent for Flat A")).toContainText("700");
});

test("on a default reveal.js slide the table and its advice show, typing is whole and the clicker still works", async ({
  page,
  site,
  course,
}) => {
  await page.goto(course(script(site) + deckWith("route-choice")));
  const app = widget(page);
  for (const part of [app.headline, app.cell("Distance for Route A"), app.cell("Distance for Route B")])
    await expect(part).toBeInViewport({ ratio: 1 });
  await app.cell("Distance for Route A").click();
  await app.press("0", ".", "5", "ArrowRight", "ArrowLeft");
  await expect(app.cell("Distance for Route A")).toContainText("0.5");
  const deck = () => page.evaluate(() => [window.Reveal.getIndices().h, window.Reveal.isPaused()]);
  expect(await deck()).toEqual([0, false]);
  expect(await page.evaluate(() => window.readied)).toEqual([expect.stringContaining("reveal")]);
  await app.press("PageDown");
  expect(await deck()).toEqual([1, false]);
});

test("the arrow keys of a game and of a list do not drive the deck", async ({ page, site, course }) => {
  const app = widget(page);
  const slide = () => page.evaluate(() => window.Reveal.getIndices().h);
  await page.goto(course(script(site) + deckWith("left-or-right")));
  await app.button("Try it: 200 presses").click();
  await app.press("ArrowRight");
  expect(await slide()).toBe(0);
  await page.goto(course(script(site) + deckWith("tree-checkpoint")));
  await app.scope.getByRole("combobox").first().press("ArrowRight");
  expect(await slide()).toBe(0);
  await app.button("Share").press("ArrowRight");
  expect(await slide()).toBe(1);
});

test("two frames of one link, and one page with two queries, each keep their own work", async ({
  page,
  site,
  course,
}) => {
  const frame = `<iframe src="${site}${fragmentOf()}" width="700" height="400"></iframe>`;
  await page.goto(course(frame + frame));
  const inFrame = (index) => new App(page, page.locator("iframe").nth(index).contentFrame());
  await inFrame(0).enter("size for B", "5");
  await page.goto(course(`<iframe srcdoc="A video"></iframe>${frame}${frame}`));
  await expect(inFrame(1).cell("size for B")).toContainText("5");
  await expect(inFrame(2).cell("size for B")).toContainText("?");

  const [first, second] = [1, 2].map((id) =>
    course(`${script(site)}<next-cue></next-cue>`, { path: `/view.html?id=${id}` }),
  );
  await page.goto(first);
  await widget(page).enter("Rent for Flat A", "700");
  await page.goto(second);
  await expect(widget(page).cell("Rent for Flat A")).toContainText("820");
  await page.goto(first);
  await expect(widget(page).cell("Rent for Flat A")).toContainText("700");
});
