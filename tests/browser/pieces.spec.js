// Pieces of the app that arrive late, or not at all.

import { expect, holdBack, test } from "./app.js";

test.use({ serviceWorkers: "block" });

test("a half-typed cell with its caret, the scrolling and the history all stay", async ({ app, page }) => {
  const release = await holdBack(page, "piece-*.wasm");
  const cues = Array.from({ length: 24 }, (_, cue) => ({ name: `Cue number ${cue}` }));
  const values = [5, 6].map((first) => cues.map((_, cue) => first + cue));
  await app.open({ page: "table", state: { scenario: { options: ["X", "Y"], cues, values } } });
  await app.enter("Cue number 0 for X", "8");
  await app.button("What matters").click();
  await app.cell("Cue number 23 for Y").click();
  await app.press("1", "2", "3");
  await app.scope.locator(".cell-input").evaluate((input) => input.setSelectionRange(1, 1));

  const screen = () =>
    app.scope.locator(".page").evaluate((root) => ({
      text: [".advice", ".desk"].map((part) => root.querySelector(part).textContent),
      scrolled: [root.querySelector(".grid-frame").scrollLeft, window.scrollY],
    }));
  const before = await screen();
  expect(before.scrolled[0]).toBeGreaterThan(0);
  release();
  await expect(app.field("Weight for Cue number 0")).toBeAttached();
  expect(await screen()).toEqual(before);

  await app.press("9", "Enter");
  await expect(app.cell("Cue number 23 for Y")).toContainText("1923");
  for (let steps = 0; steps < 2; steps++) await app.button("Undo").click();
  await expect(app.cell("Cue number 0 for X")).toContainText("5");
});

test("what is pasted meanwhile is read once the reader is here", async ({ app, page }) => {
  const release = await holdBack(page, "piece-*.wasm");
  await app.paste("A title\n\ncar,price\nX,5\nY,6");
  await expect(app.title).toHaveText("Choosing a flat");
  release();
  await expect(app.scope.locator(".review")).toContainText("A title");
  expect(await app.values()).toEqual(["5", "6"]);
});

test("a paste and a dialog outlast a failed download, which can be tried again", async ({ app, page }) => {
  const messages = app.scope.locator(".messages");
  await page.route("**/piece-*.wasm", (route) => route.abort());
  await app.paste("car,price\nX,5\nY,6");
  await expect(messages).toContainText("could not be fetched");
  await page.unrouteAll();
  await app.scope.locator(".foot").scrollIntoViewIfNeeded();
  await expect(app.button("Try again")).toBeInViewport();
  await app.button("Try again").click();
  await expect(app.scope.locator(".review")).toBeVisible();
  expect(await app.values()).toEqual(["5", "6"]);

  await page.route("**/piece-*.wasm", (route) => route.fulfill({ status: 503 }));
  await app.button("Share").click();
  await expect(messages).toContainText("503");
  await page.unrouteAll();
  await app.button("Share").click();
  await expect(app.button("Save a file")).toBeVisible();
  await expect(messages).toBeEmpty();
});

test("a page whose piece did not arrive can be retried", async ({ app, page }) => {
  const address = `${page.url()}#bayes`;
  await page.goto("about:blank");
  await page.route("**/piece-*.wasm", (route) => route.abort());
  await page.goto(address);
  await expect(app.scope.getByRole("alert")).toContainText("could not start");
  await page.unrouteAll();
  await app.button("Retry").click();
  await expect(app.scope.locator(".question")).toBeVisible();
});

test("the page on show stays in use while the next one fails to arrive", async ({ app, page }) => {
  await app.enter("Rent for Flat A", "700");
  await app.button("Pages").click();
  await app.dialog.waitFor();
  await page.route("**/piece-*.wasm", (route) => route.abort());
  await app.scope.locator('[data-page="bayes"]').click();
  await expect(app.scope.locator(".messages")).toContainText("could not be fetched");
  await expect(app.cell("Rent for Flat A")).toContainText("700");
  await page.unrouteAll();
  await app.button("Try again").click();
  await expect(app.title).toHaveText("Bayes’ rule");
});
