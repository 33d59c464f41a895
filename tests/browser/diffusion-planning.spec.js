// Diffusion, sequential tests and planning, and their ties to the cue table.

import { expect, test } from "./app.js";

test("the paths can be paused, and a dragged bound trades errors for time", async ({ app, page }) => {
  await app.go("#diffusion", "Drift-diffusion");
  await expect(app.answer).toContainText("11.9% of decisions end at the lower bound, and a decision takes 0.762");
  await app.button("Pause").click();
  await app.settled();
  const chart = app.scope.locator(".chart");
  const still = await chart.innerHTML();
  await page.waitForTimeout(200);
  expect(await chart.innerHTML()).toBe(still);
  await app.scope.locator(".grip").first().hover();
  const { y } = await app.scope.locator(".grip").first().boundingBox();
  await page.mouse.down();
  await page.mouse.move(400, y - 300, { steps: 4 });
  await page.mouse.up();
  // At the highest threshold: 1/(1 + e⁴), and 2·tanh 2.
  await expect(app.answer).toContainText("1.8% of decisions end at the lower bound, and a decision takes 1.93");
});

test("nothing moves by itself for someone who prefers less motion", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.go("#example=accumulator-race", "Competing accumulators");
  await expect(app.button("Play")).toBeVisible();
  await expect(app.scope.getByRole("img", { name: /^One trial: .* wins/ })).toBeVisible();
});

test("the game puts its player on the hill", async ({ app }) => {
  await app.go("#example=reward-game", "The reward game");
  await app.button("Play the game").click();
  for (let round = 0; round < 15; round++) {
    if (round > 0) await app.press("Enter");
    await app.button("Up ↑").waitFor();
    await app.press("ArrowUp");
  }
  await expect(app.answer).toContainText("You stopped at about");
});

test("presses are timed, and outlast a reload", async ({ app, page }) => {
  await app.open({ page: "diffusion", state: { part: "sequence", sequence: { delay: 0.05 } } });
  await app.button("Try it: 200 presses").click();
  for (let press = 0; press < 12; press++) {
    const lit = await app.scope.locator(".choices .primary").textContent();
    await app.press(lit.includes("Left") ? "ArrowLeft" : "ArrowRight");
  }
  await page.reload();
  await expect(app.button("Go on from 12 of 200")).toBeVisible();
  await expect(app.scope.getByText("You, ± one standard error")).toBeVisible();
});

test("samples are drawn until both tests stop", async ({ app }) => {
  await app.go("#example=three-hypotheses", "Three hypotheses");
  while (await app.button("Draw a sample").isEnabled()) await app.button("Draw a sample").click();
  const [, a, b] = (await app.answer.textContent()).match(/a stops at sample (\d+).*b stopped at sample (\d+)/);
  expect(Number(b)).toBeLessThanOrEqual(Number(a));
});

test("the convoy's situation changes as its readings come in", async ({ app }) => {
  await app.go("#planning", "Convoy at a roadblock");
  await app.button("The readings").click();
  for (const [readings, finding] of [
    ["4", "This is “Routine check”"],
    ["8", "It is unclear"],
    ["9", /“Ambush”.*deploy the reserve/],
  ]) {
    await app.set("Readings so far", readings);
    await expect(app.answer).toContainText(finding);
  }
  await app.set("Readings of Threat, with ? for a gap", "0,2 ? 9o");
  await expect(app.scope.getByText("“9o” is not a number.")).toBeVisible();
  await app.set("Readings of Threat, with ? for a gap", "-9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9");
  await expect(app.answer).toContainText("Nothing stored fits");
});

test("a held decision clings to its hill, and then jumps", async ({ app }) => {
  await app.go("#example=hysteresis", "Hysteresis");
  await app.set("Weight of the local goal, %", "90");
  await expect(app.answer).toContainText("You hold 0.29; a fresh choice would be 0.75");
  await app.set("Weight of the local goal, %", "91");
  await app.set("Weight of the local goal, %", "20");
  await expect(app.answer).toContainText(/You hold 0\.7\d; a fresh choice would be 0\.25/);
});

test("a table goes to the other pages, and a tracked cue comes back to it", async ({ app, page }) => {
  await app.paste("x,size,light\nAttic,70,9\nBasement,40,2");
  await app.preferMoreOfAll();
  await app.tab("Strategies", "Use this table in another model");
  await app.button("A staircase of cues").click();
  // One cue of validity 0.85 is enough for 80%.
  await expect(app.answer).toContainText("Stop after 1 of the 2 cues, and choose Attic (85%)");
  await page.goBack();
  await app.tab("Strategies", "Use this table in another model");
  await app.button("A race of options").click();
  await expect(app.answer).toContainText("Attic wins");
  await page.goBack();
  await app.tab("Strategies", "Use this table in another model");
  await app.button("Stored situations").click();
  await app.button("The readings").click();
  await app.set("Readings of size, with ? for a gap", "41 41 41 41 41 41");
  await expect(app.answer).toContainText("This is “Basement”");
  await app.button("Put an estimate in a cue table").click();
  await app.button(/^Fill it with 4[01]/).click();
  await expect(app.cell("size for Attic")).toContainText(/4[01]/);
});
