// Bayes' rule, prediction, anchoring, calibration, feedback, and search and stop.

import { existsSync, readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "./app.js";

test("the cab is guessed first, by keyboard, and then comes out at 41%", async ({ app }) => {
  await app.go("#bayes", "Bayes’ rule");
  await expect(app.answer).toHaveCount(0);
  await app.tabTo(app.field("Your answer, in %"));
  await app.page.keyboard.type("80");
  await app.tabTo(app.button("Show the answer"));
  await app.press("Enter");
  await expect(app.answer).toContainText("is 41%. Your first answer was 80%.");
  await expect(
    app.scope.getByRole("img", { name: "Of the 290 cabs that would get this report, 120 are blue" }),
  ).toBeVisible();
  await app.button("More settings").click();
  await app.button("Add a witness").click();
  await expect(app.answer).toContainText("is 74%");
  await app.expectAccessibleAndFitting();
});

test("priors that do not sum to 1 are flagged, ties are ties, and impossible evidence is named", async ({ app }) => {
  await app.go("#example=three-coins", "Which coin is it?");
  await app.button("Clear").click();
  await app.unfold();
  await expect(app.answer).toContainText("Fair, at 70%");
  for (const name of ["Fair", "Bent", "Two-headed"]) await app.set(`Prior of ${name}`, "0,4");
  await expect(app.scope.getByText("The priors sum to 1.2")).toBeVisible();
  await app.button("Rescale them").click();
  await expect(app.answer).toContainText("a tie: Fair, Bent and Two-headed have 33% each");
  await expect(app.scope.getByText("need not add up")).toBeVisible();
  for (const [name, prior] of [
    ["Fair", "0"],
    ["Bent", "0"],
    ["Two-headed", "1"],
  ])
    await app.set(`Prior of ${name}`, prior);
  await app.button("Saw: Tails").click();
  await expect(app.answer).toContainText("Observation 1, “Tails”, is impossible");
});

test("a response goes from detection to Bayes, and on to the user's own table", async ({ app }) => {
  await app.enter("Rent for Flat A", "777");
  await app.go("#example=best-criteria", "How cautious should examiners be?");
  await app.unfold();
  await app.button("Weigh “Inconclusive” by Bayes’ rule").click();
  // 1856/5969 against 455/4083, at even odds.
  await expect(app.answer).toContainText("Same finger, at 74%");
  await app.button("Use this belief in a cue table").click();
  await app.button("Add it as a cue").click();
  await expect(app.cell("Rent for Flat A")).toContainText("777");
  await expect(app.cell("The truth for Flat A")).toContainText("?");
});

test("the other models give their worked figures", async ({ app }) => {
  for (const [page, title, figure] of [
    ["prediction", "Everyday predictions", "At 61 years so far, predict 76.9"],
    ["anchoring", "Anchoring", /after 41 steps.*69% of the way/],
    ["feedback", "A feedback loop", "50% of the incidents, and 76% of the records"],
  ]) {
    await app.go(`#${page}`, title);
    await app.button("Show the answer").click();
    await expect(app.answer).toContainText(figure);
    await app.expectAccessibleAndFitting();
  }
});

test("a column of totals is pasted as a prior", async ({ app }) => {
  await app.go("#example=own-totals", "Your own totals");
  await app.field("Known totals: type them, or paste a column").selectText();
  await app.paste("8,5\r\n\r\n20\r\n3\r\n");
  await app.press("Enter");
  await expect(app.answer).toContainText("predict 8.5 in all");
});

test("the confidence quiz is scored", async ({ app }) => {
  await app.go("#calibration", "Calibration");
  for (let question = 0; question < 20; question++) {
    await app.scope.locator(".choices button").first().click();
    await app.button("90%").click();
  }
  // The larger city is on the left in half of the questions.
  await expect(app.answer).toContainText("90% sure on average, and right 50% of the time");
});

test("a student who follows the first cue that differs is seen to stop early", async ({ app }) => {
  await app.go("#search-stop", "Search and stop");
  for (let question = 0; question < 30; question++) {
    const rows = await app.scope
      .locator(".pair tbody tr")
      .evaluateAll((rows) => rows.map((row) => [row.cells[1].textContent, row.cells[2].textContent]));
    await app.button(rows.find(([a, b]) => a !== b)[0] === "Yes" ? "Town A" : "Town B").click();
  }
  await expect(app.answer).toContainText(/You seem to stop early on [89]\d%/, { timeout: 40_000 });
});

test("the outside choices of 20 people are uploaded, and give their known evidence", async ({ app }) => {
  const folder = fileURLToPath(new URL("../../../shared/data/search-stop/", import.meta.url));
  test.skip(!existsSync(folder), "the outside data sets are not here");
  await app.go("#search-stop", "Search and stop");
  await app.button("A class’s files").click();
  const files = readdirSync(folder)
    .filter((name) => name.endsWith(".csv"))
    .map((name) => folder + name);
  await app.scope.locator("input[type=file]").setInputFiles(files.slice(0, 3));
  await expect(app.scope.getByText("Still needed: the questions")).toBeVisible();
  await app.scope.locator("input[type=file]").setInputFiles(files[3]);
  await app.button("Fit the models").click();
  await expect(app.title).toHaveText("How a class searches");
  await app.unfold();
  await expect(app.scope.getByRole("group", { name: "The six models" }).locator("tbody tr")).toHaveText([
    /−304\.0883\.5%79\.2%/,
    /−312\.8580\.1%79\.3%/,
    /−318\.4580\.0%77\.2%/,
    /−333\.0976\.0%76\.0%/,
    /−337\.6175\.3%75\.3%/,
    /−342\.0074\.7%74\.7%/,
  ]);
  await expect(app.scope.getByRole("img", { name: /^Only the 6 questions/ })).toBeVisible();
});

test("an impossible guess is refused, and each topic keeps its work", async ({ app }) => {
  await app.go("#example=life-spans", "Everyday predictions");
  await app.set("Total, if 39 years so far", "30");
  await app.button("Show the answer").click();
  await expect(app.scope.getByText("Enter a number from 39")).toBeVisible();
  await expect(app.field("Total, if 39 years so far")).toBeFocused();
  await app.set("Total, if 39 years so far", "80");
  await app.button("Films").click();
  await expect(app.field("Total, if 40 million so far")).toHaveValue("");
  await app.button("Lives").click();
  await expect(app.field("Total, if 39 years so far")).toHaveValue("80");
});
