// The strategies, played step by step.

import { expect, PHONE, test } from "./app.js";

const seen = (app) => app.scope.locator(".board td:not(.unseen) > bdi");
const narration = (app) => app.scope.locator(".narration");

for (const [size, device] of [
  ["a dark phone", { ...PHONE, colorScheme: "dark" }],
  ["a desktop", {}],
]) {
  test.describe(`on ${size}`, () => {
    test.use(device);

    test("take-the-best sees three rents and stops", async ({ app }) => {
      await app.tab("Strategies", "Watch them choose, step by step");
      await expect(narration(app)).toContainText("Take-the-best is a heuristic.");
      await expect(seen(app)).toHaveCount(0);
      await app.button("Next look").click();
      await expect(seen(app)).toHaveText(["820 €", "900 €", "1010 €"]);
      await expect(app.scope.locator(".board th.dropped bdi")).toHaveText(["Flat B", "Flat C"]);
      await app.expectAccessibleAndFitting();
      await app.button("Next look").press("Enter");
      await expect(narration(app)).toContainText("That leaves Flat A, so it stops. It needed 3 of the 12 cells.");
      await expect(narration(app)).toBeInViewport();
      await app.expectAccessibleAndFitting();
    });
  });
}

test("it plays only when asked to, and stops at the choice", async ({ app, page }) => {
  await page.clock.install();
  await app.button("Why? Satisficing").click();
  await app.button("Watch them choose, step by step").click();
  await page.clock.runFor(10_000);
  await expect(seen(app)).toHaveCount(0);
  await app.button("Play").click();
  await page.clock.runFor(60_000);
  // Flat A's commute and traffic are on their cutoffs, and its unknown size counts as average.
  await expect(seen(app)).toHaveText(["820 €", "35 min", "?", "Medium"]);
  await expect(app.button("Start again")).toBeVisible();
});

test("a table where they disagree is new work, and Undo brings the user's own back", async ({ app }) => {
  await app.enter("Rent for Flat A", "777");
  await app.tab("Strategies", "Watch them choose, step by step");
  await app.select("Strategy", "Elimination by aspects");
  await app.button("Next look").click();
  await app.button("Show me a table where they disagree").click();
  await expect(app.title).toHaveText("Made-up flats on which the strategies disagree");
  await expect(seen(app)).toHaveCount(0);
  const picks = await app.picks();
  expect([picks[0], picks[5]].join()).toMatch(/^Flat (.),Flat (?!\1).$/);
  await app.press("Escape");
  await app.button("Undo").click();
  await expect(app.cell("Rent for Flat A")).toContainText("777");
});
