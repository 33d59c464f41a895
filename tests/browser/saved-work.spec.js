// Nothing is lost: reloads, tabs, links, bad storage, and no network.

import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SITE, serve } from "../../scripts/lib/serve.js";
import { root } from "../../scripts/lib/shell.js";
import { App, expect, fragmentOf, LARGE, test } from "./app.js";

const rent = (app) => app.cell("Rent for Flat A").locator(".value");
const messages = (app) => app.scope.locator(".messages");

test("work survives a reload, even while it is being typed, and someone's link and Back", async ({
  app,
  page,
  site,
}) => {
  await app.cell("Rent for Flat A").click();
  await page.keyboard.type("700");
  await page.reload();
  await expect(rent(app)).toHaveText("700");

  await page.goto(site + fragmentOf());
  await app.enter("size for B", "5");
  await page.goBack();
  await expect(rent(app)).toHaveText("700");
  await page.goForward();
  await expect(app.cell("size for B")).toContainText("5");
  await app.button("Reset to the original").click();
  await expect(app.cell("size for B")).toContainText("?");
});

test("a setting that is still being typed survives a reload, unless it is refused", async ({ app, page }) => {
  const retyped = async (text) => {
    await app.field("Cost for Commute").fill(text);
    await page.reload();
    await app.tab("To find out", "What finding out costs");
    return app.field("Cost for Commute");
  };
  await app.tab("To find out", "What finding out costs");
  await expect(await retyped("7")).toHaveValue("7");
  await expect(await retyped("-3")).toHaveValue("7");

  await app.go("#example=life-spans", "Everyday predictions");
  await app.field("Total, if 39 years so far").fill("80");
  await page.reload();
  await expect(app.field("Total, if 39 years so far")).toHaveValue("80");
});

test("answering another page's example leaves the saved table alone", async ({ app, page, site }) => {
  await app.enter("Rent for Flat A", "700");
  await app.go("#example=taxi-cab", "Bayes’ rule");
  await app.button("Show the answer").click();
  await expect(app.answer).toContainText("41%");
  await page.goto(site);
  await expect(rent(app)).toHaveText("700");
  await app.go("#example=taxi-cab", "Bayes’ rule");
  await expect(app.answer).toContainText("41%");
});

test("a link keeps opening its own work, and the address follows what is on show", async ({
  app,
  page,
  context,
  site,
}) => {
  await app.go(fragmentOf(), "From a link");
  await app.enter("size for B", "5");
  await app.button("Pages").click();
  await app.scope.locator('[data-page="feedback"]').click();
  await expect(app.title).toHaveText("A feedback loop");
  await page.reload();
  await app.button("Pages").click();
  await app.scope.locator('[data-page="table"]').click();
  await expect(app.cell("size for B")).toContainText("5");

  await app.example("route-choice");
  await expect(page).toHaveURL(`${site}#table`);
  const other = new App(await context.newPage());
  await other.page.goto(site + fragmentOf());
  await expect(other.cell("size for B")).toContainText("5");
  await app.button("Undo").click();
  await expect(page).toHaveURL(site + fragmentOf());
});

test("the first release's storage opens at the addresses where it was made", async ({ app, page, site }) => {
  const slots = JSON.parse(readFileSync(join(root, "tests/samples/version-1.storage.json"), "utf8"));
  await page.evaluate((slots) => Object.assign(localStorage, slots), slots);
  await page.reload();
  await expect(rent(app)).toHaveText("700");
  await app.go("#example=task-a", "Task A");
  expect((await app.values())[1]).toMatch(/^33 /);
  await page.route("**/course.html", (route) =>
    route.fulfill({
      contentType: "text/html",
      body: `<script type="module" src="${site}next-cue.js"></script><next-cue id="week-1" example="flats"></next-cue>`,
    }),
  );
  await page.goto(new URL("/course.html", site).href);
  await expect(rent(app)).toHaveText("640");
});

test("two tabs each keep their own work", async ({ app, page, context, site }) => {
  await app.enter("Rent for Flat A", "700");
  const other = new App(await context.newPage());
  await other.page.goto(site);
  await expect(rent(other)).toHaveText("700");
  await other.enter("Rent for Flat A", "750");
  await expect.poll(() => page.evaluate(() => localStorage.length)).toBe(2);
  await Promise.all([page.reload(), other.page.reload()]);
  await expect(rent(app)).toHaveText("700");
  await expect(rent(other)).toHaveText("750");
});

test("work that an example replaced is still there after a reload, and can be deleted and restored", async ({
  app,
  page,
}) => {
  await app.enter("Rent for Flat A", "700");
  await app.example("task-a");
  await page.reload();
  await expect(app.title).toHaveText("Task A");
  await app.button("Examples and saved work").click();
  await app.button("Delete Choosing a flat").click();
  await app.button("Restore Choosing a flat").click();
  await app.scope.locator(".saved .example").click();
  await expect(rent(app)).toHaveText("700");
});

test("a bad link says why, and overwrites nothing", async ({ app, page, site }) => {
  await app.enter("Rent for Flat A", "700");
  for (const [fragment, message] of [
    [fragmentOf().slice(0, -10), "cut short or damaged"],
    [fragmentOf({ version: 99 }), "format version 99"],
    [fragmentOf({ title: " ".repeat(21_000_000) }), "over 20 MB once unpacked"],
    [fragmentOf({}, { unordered: [5] }), "unordered[0]"],
    [fragmentOf({ page: "horoscope" }), "no page called “horoscope”"],
  ]) {
    await page.goto(site + fragment);
    await expect(messages(app)).toContainText(message);
    await expect(rent(app)).toHaveText("700");
  }
});

test("the version 1 samples open from a link and from storage, and a newer saved version is left alone", async ({
  app,
  page,
  site,
}) => {
  const sample = (name) => readFileSync(join(root, "tests/samples", name), "utf8").trim();
  const expectSample = async () => {
    await expect(app.title).toHaveText("Version 1 sample");
    await expect.poll(() => app.values()).toEqual(["820 ~50 Heavy Yard", "? 61,5 ? Park", "1010 5o ? ?"]);
  };
  const store = (slot) => page.evaluate((slot) => localStorage.setItem("nextcue:1-1", slot), slot);
  await store(sample("version-1.slot.json"));
  await page.reload();
  await expectSample();

  const newer = sample("version-1.slot.json").replace('"version":1', '"version":99');
  await store(newer);
  await page.reload();
  await expect(messages(app)).toContainText("format version 99");
  await app.enter("Rent for Flat A", "700");
  expect(await page.evaluate(() => localStorage.getItem("nextcue:1-1"))).toBe(newer);

  await page.goto(`${site}#${sample("version-1.link.txt")}`);
  await expectSample();
});

test("Back leaves a preview, and its own button leaves no step behind", async ({ app, page }) => {
  const state = () => page.evaluate(() => history.state);
  await app.button("Share").click();
  await app.button("Preview").click();
  await expect(app.button("End the preview")).toBeVisible();
  await page.goBack();
  await expect(app.dialog).toBeVisible();
  await app.press("Escape");

  await app.button("Pages").click();
  await app.scope.locator('[data-page="bayes"]').click();
  await expect(app.title).toHaveText("Bayes’ rule");
  await page.goBack();
  await app.button("Share").click();
  await app.button("Preview").click();
  await app.button("End the preview").click();
  await app.press("Escape");
  await expect.poll(state).toBeNull();
  await page.goBack();
  expect(page.url()).toBe("about:blank");
});

test("full storage is said plainly, the work goes on, and deleting other work saves it", async ({ app, page }) => {
  await app.open({ page: "table", title: "Old", note: "Long. ".repeat(2000) });
  await app.go("#example=route-choice", "Route choice");
  const distance = app.cell("Distance for Route A");
  await page.evaluate(() => {
    for (let size = 2 ** 23, key = 0; size >= 1; ) {
      try {
        localStorage.setItem(`filler${key++}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await app.enter("Distance for Route A", "13");
  await expect(messages(app)).toContainText("storage is full");
  await expect(distance).toContainText("13");
  // This work is no longer on show when there is room again.
  await app.example("flats");
  await app.enter("Rent for Flat A", "700");
  await app.button("Examples and saved work").click();
  await app.button("Delete Old").click();
  await expect(messages(app)).toBeEmpty();
  await page.reload();
  await expect(rent(app)).toHaveText("700");
  await app.go("#example=route-choice", "Route choice");
  await expect(distance).toContainText("13");
});

const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("after one visit everything works with the server gone", async ({ page }) => {
  const { server, url } = await serve({ path: "/a/b/" });
  await page.goto(url);
  await controlled(page);
  server.closeAllConnections();
  server.close();
  await page.goto("about:blank");
  await page.goto(url + fragmentOf({}, { scenario: LARGE }));
  const app = new App(page);
  await expect(app.headline).toHaveText("O0 is best on your cues.");
  await app.button("Share").click();
  await expect(app.dialog).toBeVisible();
});

test("a new release replaces the old one whole, and an open tab finishes on the old", async ({ page }, testInfo) => {
  const folder = testInfo.outputPath("site");
  cpSync(SITE, folder, { recursive: true });
  const { server, url } = await serve({ folder });
  await page.goto(url);
  await controlled(page);

  const old = readdirSync(folder).find((name) => name.startsWith("app-"));
  renameSync(join(folder, old), join(folder, "app-new"));
  for (const name of ["index.html", "service-worker.js"])
    writeFileSync(join(folder, name), readFileSync(join(folder, name), "utf8").replaceAll(old, "app-new"));
  await page.evaluate(async () => {
    const replaced = new Promise((done) => navigator.serviceWorker.addEventListener("controllerchange", done));
    await (await navigator.serviceWorker.ready).update();
    await replaced;
  });
  const app = new App(page);
  await app.button("Share").click();
  await expect(app.dialog).toBeVisible();

  await page.reload();
  await app.button("Share").click();
  await expect(app.dialog).toBeVisible();
  const loaded = await page.evaluate(() =>
    performance.getEntriesByType("resource").map((entry) => /app-\w+/.exec(entry.name)?.[0]),
  );
  expect(new Set(loaded)).toEqual(new Set(["app-new"]));
  server.close();
});
