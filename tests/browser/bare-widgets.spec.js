// Widgets that draw only some parts, as a piece of their host's page.

import { App, expect } from "./app.js";
import { test } from "./course.js";

const host = (site, body, css = "") =>
  `<!doctype html><html lang="en"><title>Week 3</title><style>body { width: 700px } ${css}</style><script src="${site}embed.js" async></script><main><h1>Week 3</h1>${body}</main>`;
const element = (example, show = "advice table") => `<next-cue example="${example}" show="${show}"></next-cue>`;
const widget = (page, index = 0) => new App(page, page.locator("next-cue").nth(index));

test("the advice and the table fit in 420 px, and the link opens what was typed in the full app", async ({
  page,
  context,
  site,
  course,
}) => {
  await page.goto(course(host(site, element("naval-defence"))));
  const app = widget(page);
  await app.headline.waitFor();
  await app.takesInput();
  const { width, height } = await app.scope.boundingBox();
  expect([width, height <= 420]).toEqual([700, true]);
  for (const part of [app.title, app.button("Share"), app.button("What if"), app.chances, app.strategies])
    await expect(part).toHaveCount(0);
  await app.expectAccessibleAndFitting();

  await app.answerStep("7");
  await expect(app.scope.locator(".value", { hasText: /^7$/ })).toHaveCount(1);
  const [tab] = await Promise.all([context.waitForEvent("page"), app.scope.getByRole("link").click()]);
  const whole = new App(tab);
  await expect(whole.button("Share")).toBeVisible();
  expect(await whole.values()).toEqual(await app.values());
});

test("six widgets fetch each file once, and the first asks for no more than it would alone", async ({
  browser,
  site,
  course,
}) => {
  const visit = async (examples) => {
    const page = await browser.newPage({ viewport: { width: 800, height: 700 } });
    const asked = [];
    page.on("request", (request) => request.url().startsWith(site) && asked.push(request.url()));
    await page.exposeFunction("noteReady", () => asked.push("ready"));
    const listen = "<script>addEventListener('ready', () => noteReady(), true)</script>";
    const script = `<script src="${site}next-cue.js" type="module"></script>`;
    const sections = examples.map((example) => `${script}${element(example, "advice table picture")}<p>Read on.</p>`);
    await page.goto(course(listen + sections.join("")));
    const readied = () => asked.filter((url) => url === "ready").length;
    await expect.poll(readied).toBeGreaterThan(0);
    return { page, asked, readied, first: asked.slice(0, asked.indexOf("ready")).toSorted() };
  };
  const one = await visit(["naval-defence"]);
  await one.page.close();
  const six = await visit(["naval-defence", "three-coins", "flats", "tree-checkpoint", "route-choice", "study-1"]);
  const early = (files) => files.filter((url) => !url.includes("piece-"));
  expect(early(six.first)).toEqual(early(one.first));
  await expect(widget(six.page, 5).scope.locator(".app")).toHaveCount(0);
  for (let index = 0; index < 5; index++) {
    await widget(six.page, index).scope.scrollIntoViewIfNeeded();
    await widget(six.page, index).scope.locator(".headline, .answer").first().waitFor();
  }
  const files = six.asked.filter((url) => url !== "ready");
  expect(files).toEqual([...new Set(files)]);
  await six.page.close();
});

test("it takes its host's font and colours, follows them, and obeys the documented properties", async ({
  page,
  site,
  course,
}) => {
  const css = `body { font: 18px Georgia, serif; color: #222; background: #fffff0 }
    .night { color: #eee; background: #123 } next-cue { --nextcue-accent: rgb(0, 0, 200) }`;
  await page.goto(course(host(site, element("route-choice"), css)));
  const [app, root] = [widget(page), page.locator("next-cue .app")];
  await expect(root).toHaveCSS("font-family", "Georgia, serif");
  await expect(root).toHaveCSS("font-size", "18px");
  await expect(root).toHaveCSS("color", "rgb(34, 34, 34)");
  await expect(app.scope.locator(".advice .primary")).toHaveCSS("background-color", "rgb(0, 0, 200)");
  await page.evaluate(() => document.body.classList.add("night"));
  await expect(root).toHaveCSS("color", "rgb(238, 238, 238)");
  await expect(root).toHaveCSS("color-scheme", "dark");
});

test("Share offers a bare widget with its preview, and a link's show holds in a frame", async ({
  app,
  page,
  course,
}) => {
  await app.button("Share").click();
  await app.dialog.getByRole("radio", { name: "Embed" }).check();
  const preview = app.dialog.locator("next-cue");
  await expect(preview.locator(".grid")).toBeAttached();
  await app.dialog.getByRole("checkbox", { name: "Table", exact: true }).uncheck();
  await expect(preview.locator(".grid")).toHaveCount(0);
  await expect(preview.locator(".headline")).toBeAttached();
  await page.goto(course(await app.scope.getByRole("textbox", { name: "Iframe" }).inputValue()));
  const framed = new App(page, page.frameLocator("iframe"));
  await expect(framed.headline).toContainText("Find out");
  await expect(framed.chances).toHaveCount(3);
  await expect(framed.scope.locator(".grid, .bar")).toHaveCount(0);
});
