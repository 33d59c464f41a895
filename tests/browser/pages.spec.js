// What holds for every page beside the cue table: each example opens, fits and passes axe, and stored work opens whole.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { downloaded, EXAMPLES_BY_PAGE, expect, PHONE, SAMPLES, test } from "./app.js";

for (const [size, device] of [
  ["a dark phone", { ...PHONE, colorScheme: "dark" }],
  ["a light desktop", {}],
]) {
  test.describe(`on ${size}`, () => {
    test.use(device);
    for (const [name, examples] of Object.entries(EXAMPLES_BY_PAGE)) {
      test(`every example of ${name} is accessible with all its folds open`, async ({ app }) => {
        test.slow();
        for (const { id, document } of examples) {
          await app.go(`#example=${id}`, document.title);
          await app.openFolds();
          await expect(app.scope.locator(".problem:visible")).toHaveCount(0);
          await app.expectAccessibleAndFitting();
        }
      });
    }
  });
}

// A later release may add fields, but all that was stored must still be there.
for (const { id, document } of SAMPLES.filter(({ document }) => document.page !== "table")) {
  test(`${id} opens whole`, async ({ app, page }) => {
    await app.open(document);
    await app.button("Share").click();
    if (document.state.handIns && !document.state.isAnonymous) await app.dialog.getByLabel("Include names").check();
    const { bytes } = await downloaded(page, app.button(document.state.steps ? "Save the draft" : "Save a file"));
    expect(JSON.parse(bytes)).toMatchObject({ ...document, version: expect.any(Number) });
  });
}

test("the menu goes to another page by keyboard, and Back returns to the work", async ({ app, page }) => {
  await app.enter("Rent for Flat A", "777");
  await app.button("Pages").focus();
  await app.press("Enter");
  await app.tabTo(app.scope.locator('[data-page="studies"]'));
  await app.press("Enter");
  await expect(app.answer).toContainText("Take-the-best");
  await page.goBack();
  await expect(app.cell("Rent for Flat A")).toContainText("777");
});

test("a drag is one step to undo, and a lesson can lock the settings and wait for a guess", async ({ app }) => {
  await app.go("#example=one-cue", "Why estimates matter");
  await app.slider("An unknown counts as").focus();
  await app.press(...Array(5).fill("ArrowLeft"));
  await expect(app.answer).toContainText("your estimate, 75.0%");
  await app.button("Undo").click();
  await expect(app.answer).toContainText("your estimate, 87.5%");

  await app.open({ page: "studies", state: { part: "oneCue" }, lesson: { guess: true, lock: ["controls"] } });
  await expect(app.slider("An unknown counts as")).toBeDisabled();
  await expect(app.answer).toHaveCount(0);
  await app.field("What do you expect?").fill("no");
  await app.button("Show the answer").click();
  await expect(app.answer).toBeFocused();
  await expect(app.scope.getByText("You guessed no.")).toBeVisible();
});

test("every link in the manual opens", async ({ app, page }) => {
  const folder = new URL("../../docs/", import.meta.url);
  const manual = readdirSync(folder).filter((name) => name.endsWith(".md"));
  const text = manual.map((name) => readFileSync(new URL(name, folder), "utf8")).join("\n");
  const fragments = new Set(Array.from(text.matchAll(/:8080\/(#[\w=&-]+)/g), (match) => match[1]));
  expect(fragments.size).toBeGreaterThan(5);
  for (const fragment of fragments) {
    const id = new URLSearchParams(fragment.slice(1)).get("example") ?? EXAMPLES_BY_PAGE[fragment.slice(1)][0].id;
    const files = ["examples", "exercises"].map((folder) => new URL(`../../www/${folder}/${id}.json`, import.meta.url));
    const { title } = JSON.parse(readFileSync(files.find(existsSync)));
    // A link's language would hold for the rest of this tab.
    await app.go(fragment.replace(/&lang=\w+/, ""), title);
    await expect(page.locator(".problem:visible")).toHaveCount(0);
  }
});

test("the projector theme is accessible on every page", async ({ app }) => {
  test.slow();
  for (const [{ document }] of Object.values(EXAMPLES_BY_PAGE)) {
    await app.open({ ...document, lesson: { theme: "projector" } });
    await app.expectAccessibleAndFitting();
  }
});

test("the keyboard keeps its place when a chart's numbers open, and when a control goes", async ({ app }) => {
  await app.go("#example=phantom-buzz", "Did my phone buzz?");
  await app.settled();
  const numbers = app.button(/^The numbers/).first();
  await numbers.press("Enter");
  await expect(numbers).toHaveAttribute("aria-expanded", "true");
  await expect(numbers).toBeFocused();

  await app.go("#example=three-coins", "Which coin is it?");
  await app.openFolds();
  await app.button("Remove Two-headed").press("Enter");
  await expect(app.scope.locator(".scene :focus")).toHaveCount(1);
});
