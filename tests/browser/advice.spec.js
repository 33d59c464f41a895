// The advice, its working, and the assumptions behind it.

import { expect, test } from "./app.js";

test("the break-even value in the sentence really changes the choice", async ({ app }) => {
  const [, minutes] = /^(\d+)\smin or less would make Flat B the better choice/.exec(await app.reason.textContent());
  await app.answerStep(minutes);
  await expect(app.scope.locator(".grid .leader")).toHaveText("Flat B");
});

test("Why? marks the cells read and shows the arithmetic", async ({ app }) => {
  await app.example("naval-defence-full");
  // Both pass on speed, and B then falls short on distance. A falls short only on size, the last cue.
  await expect.poll(() => app.picks()).toEqual(["Target B", "Target B", "Tie", ...Array(4).fill("Target A")]);
  await app.button("Why? Take-the-best").click();
  await expect(app.cell("Distance for Target B")).toHaveAccessibleName(/read at step 2, not good/);
  await expect(app.cell("Altitude for Target B")).toHaveAccessibleName(/not read/);
  await app.button("Why? Weighted additive").click();
  // 1.4√12 and 0.55√12.
  await expect(app.scope.locator(".working tr").first()).toContainText(/Target B.*Target A/);
  await expect(app.scope.locator(".working tr").last()).toHaveText("Total4.851.91");
});

test("the overlay shows what each unknown is worth", async ({ app }) => {
  await app.paste("x,a\nA,\nB,");
  await app.tab("To find out");
  await app.scope.getByLabel("Show what each unknown is worth").check();
  // With no noise, asin(1/√2)/π.
  await expect(app.scope.locator(".gain")).toHaveText(["+25.0", "+25.0"]);
});

test("cells can be set aside, estimated or marked unobtainable", async ({ app }) => {
  await app.example("route-choice");
  const chances = await app.chances.allTextContents();
  await app.cell("Road for Route A").click();
  await app.button("Set aside").click();
  await app.tab("Strategies");
  await expect(app.button(/^3 of 6 values known/)).toBeVisible();
  await expect(app.chances).toHaveText(chances);

  await app.cell("Distance for Route A").click();
  await app.button("Estimate").click();
  await app.page.keyboard.type("13\n");
  await expect(app.cell("Distance for Route A")).toHaveAccessibleName(/~13, next step, estimate/);
  await app.expectPick(0, "Route B");

  for (const cell of ["Distance for Route A", "Traffic for Route B"]) {
    await app.cell(cell).click();
    await app.button("Unobtainable").click();
  }
  await expect(app.reason).toContainText("Nothing more can be found out.");
});

test("a bad assumption stays in its field with the reason, and a stake stops the search", async ({ app }) => {
  await app.button("What matters").click();
  await app.set("Weight for Rent", "-1");
  await expect(app.field("Weight for Rent")).toHaveValue("-1");
  await expect(app.field("Weight for Rent")).toHaveAccessibleDescription("Enter a number of 0 or more.");
  await app.tab("To find out", "What finding out costs");
  await app.set("Cost for Commute", "500");
  await expect(app.headline).toContainText("Size for");
  await app.set("What would you pay for 100 € less in Rent?", "0,5");
  await expect(app.reason).toContainText("No look-up is worth its cost.");
});

test("a prior can be replaced, and with no noise a finished choice is certain", async ({ app }) => {
  await app.open({
    page: "table",
    state: { scenario: { options: ["A", "B"], cues: [{ name: "year" }], values: [[2015], [2023]] } },
  });
  await app.button("What matters").click();
  await app.button("Settings for year").click();
  await app.dialog.getByRole("radio", { name: "Range" }).check();
  await app.set("Lowest", "2015");
  await app.set("Highest", "2023");
  await app.press("Escape");
  await app.button("Settings for year").click();
  await app.press("Escape");
  await expect(app.button("Settings for year")).toBeFocused();
  // The ends of a range are √12 sd apart, and Φ(√6) is 0.993.
  await expect(app.chances).toHaveText(["1%", "99%"]);
  await app.scope.getByLabel("These cues are all that I care about").click();
  await expect(app.chances).toHaveText(["0%", "100%"]);
});

test("an own strategy stands beside the others", async ({ app }) => {
  await app.example("task-a");
  await app.tab("Strategies", "Build your own strategy");
  await app.button("Add my strategy").click();
  await app.expectPick(-1, "Target 2");
  await app.scope.getByRole("radio", { name: "Best" }).check();
  await app.expectPick(-1, "Target 1");
});

test("a large table goes to a worker, and only its latest result is shown", async ({ app, page }) => {
  const row = (option) =>
    Array.from({ length: 50 }, (_, cue) => ((option + cue) % 2 ? "" : 10 + ((option * 7 + cue * 13) % 17)));
  const lines = Array.from({ length: 100 }, (_, option) => [`O${option}`, ...row(option)].join("\t"));
  const worker = page.waitForEvent("worker");
  await app.paste([["x", ...Array.from({ length: 50 }, (_, cue) => `c${cue} ↑`)].join("\t"), ...lines].join("\n"));
  await worker;
  await app.button("Done").click();
  // In quick succession: O0 gets a crushing lead on many cues, loses it, and O1 takes it.
  await app.paste(Array(50).fill(99).join("\t"));
  await app.press("Delete", "ArrowDown");
  await app.paste(Array(50).fill(99).join("\t"));
  await expect(app.headline).toHaveText(/^(Choose O1|O1 is best on your cues)\.$/, { timeout: 40_000 });
  await app.press("Control+End");
  await expect(app.cell("c49 for O99")).toBeFocused();
});

test("panels that are asked for during a slow download all open", async ({ app, page }) => {
  let arrive;
  const arrived = new Promise((resolve) => {
    arrive = resolve;
  });
  await page.context().route("**/piece-*.wasm", (route) => arrived.then(() => route.continue()));
  const panels = [app.button("What matters"), app.button("Why this?")];
  for (const panel of panels) await panel.click();
  arrive();
  for (const panel of panels) await expect(panel).toHaveAttribute("aria-expanded", "true");
});
