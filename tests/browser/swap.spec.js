// The swap from the first download to the full one.

import { expect, test } from "./app.js";

test.use({ serviceWorkers: "block" });

/** Holds the full download back until the function that this returns is called. */
async function holdBack(page) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/full_bg.wasm", (route) => released.then(() => route.continue()));
  return release;
}

test("the review, a half-typed cell with its caret, the scrolling and the history all stay", async ({ app, page }) => {
  const release = await holdBack(page);
  const cues = Array.from({ length: 14 }, (_, cue) => `Cue number ${cue}`);
  const row = (name, first) => [name, ...cues.map((_, cue) => first + cue)];
  await app.paste(["A title", "", ["car", ...cues], row("X", 5), row("Y", 6)].join("\n"));
  await app.enter("Cue number 0 for X", "8");
  await app.button("Why this?").click();
  await app.button(/^Assumptions/).click();
  await app.cell("Cue number 13 for Y").click();
  await app.press("1", "2", "3");
  await app.scope.locator(".cell-input").evaluate((input) => input.setSelectionRange(1, 1));

  const screen = () =>
    app.scope.locator(".page").evaluate((root) => ({
      text: [".review", ".advice", ".columns"].map((part) => root.querySelector(part).textContent),
      scrolled: [root.querySelector(".grid-frame").scrollLeft, window.scrollY],
    }));
  const before = await screen();
  expect(before.text[0]).toContain("A title");
  expect(before.scrolled[0]).toBeGreaterThan(0);
  release();
  await expect(app.field("Weight for Cue number 0")).toBeAttached();
  expect(await screen()).toEqual(before);

  await app.press("9", "Enter");
  await expect(app.cell("Cue number 13 for Y")).toContainText("1923");
  for (let steps = 0; steps < 3; steps++) await app.button("Undo").click();
  await expect(app.title).toHaveText("Choosing a flat");
  expect(await page.evaluate(() => localStorage.length)).toBe(2);
});

test("text in the paste box stays, and so does its focus", async ({ app, page }) => {
  const release = await holdBack(page);
  await app.button(/^Assumptions/).click();
  await app.button("Paste or open").click();
  await page.keyboard.type("car,price\nX,5\nY,");
  release();
  await expect(app.scope.locator(".cue-list")).toBeAttached();
  await page.keyboard.type("6");
  await app.button("Read this table").click();
  expect(await app.values()).toEqual(["5", "6"]);
});
