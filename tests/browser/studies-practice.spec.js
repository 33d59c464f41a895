// The studies and the experiment, as a student and a lecturer use them.

import { downloaded, expect, test } from "./app.js";

test("Study 1 stands beside its published figures, and a cell opens one of its tasks", async ({ app }) => {
  await app.go("#example=study-1", "The published studies");
  await app.button("More settings").click();
  await app.select("Strategy", "Take-the-best");
  const cell = app.button(/^54\.9 \(55\): Known cells 4, Option imbalance 4/);
  await expect(app.button(/^88\.2 \(88\)/)).toBeVisible();
  await app.set("Weight of cue 1", "9");
  await expect(cell).toHaveCount(0);
  await app.set("Levels of each cue", "5");
  await expect(app.scope.getByRole("alert").last()).toContainText("Enter 2 to 20 levels.");
  await app.button("Undo").click();
  await app.button("Undo").click();
  await cell.click();
  await expect(app.title).toHaveText("A task from Study 1");
  const unknowns = (await app.values()).map((row) => row.split("?").length - 1);
  expect(unknowns.sort()).toEqual([0, 4]);
});

test("an uploaded file is studied, and outlasts a reload only if it is kept", async ({ app, page }) => {
  const file = {
    name: "own.csv",
    mimeType: "text/csv",
    buffer: Buffer.from("y;a;b\n3,5;1;ja\n2;1;nein\n1;0;ja\n0;0;nein\n"),
  };
  await app.go("#example=contest-towns", "The contest on made-up towns");
  await app.unfold();
  await app.scope.locator("input[type=file]").setInputFiles(file);
  await app.select("Outcome", "y");
  // Tallying ties on one pair of the six.
  const tallying = app.scope.getByRole("row", { name: /^Tallying 91\.67%/ });
  await expect(tallying).toBeVisible();
  await page.reload();
  await expect(app.scope.getByText("Open own.csv again")).toBeVisible();
  await app.scope.locator("input[type=file]").setInputFiles(file);
  await app.scope.getByLabel("Keep these cases").check();
  await page.reload();
  await app.answer.waitFor();
  await app.unfold();
  await expect(tallying).toBeVisible();
});

test("Undo takes back one answer of a run", async ({ app }) => {
  await app.open({ page: "practice", state: { run: { setup: { feedback: false, timeLimit: 0 } } } });
  await app.scope.locator(".start").click();
  for (const number of [2, 3, 4]) {
    await app.scope.locator(".choices button").first().press("Enter");
    await expect(app.scope.locator(".task")).toHaveAccessibleName(new RegExp(` ${number} of `));
  }
  await app.button("Undo").click();
  await expect(app.scope.locator(".start")).toHaveText(/\b3\b/);
});

/** Chooses as weighted additive does, from what is on screen, with this level for each unknown. */
async function choose(app, unknown) {
  const rows = await app.scope
    .locator(".pair tbody tr")
    .evaluateAll((rows) =>
      rows.map((row) =>
        [
          ...row.querySelector(".facts").textContent.match(/[\d.]+/g),
          ...[...row.querySelectorAll("td")].map((cell) => cell.textContent),
        ].map(Number),
      ),
    );
  const level = (value, worst, best) => (Number.isNaN(value) ? unknown : (value - worst) / (best - worst));
  const lead = rows.reduce(
    (sum, [weight, worst, best, a, b]) => sum + weight * (level(a, worst, best) - level(b, worst, best)),
    0,
  );
  await app.button(lead > 0 ? "Flat A" : "Flat B").click();
}

test("a run resumes after a reload, is fitted, and is handed in to a class", async ({ app, page }) => {
  test.slow();
  const state = { run: { setup: { feedback: false, timeLimit: 0 } } };
  await app.open({ page: "practice", state });
  await app.button("Start").click();
  for (let task = 0; task < 26; task++) {
    if (task === 10) {
      await page.reload();
      await app.button("Continue with task 11").click();
    }
    await choose(app, 0.5);
  }
  await expect(app.answer).toContainText(
    "right in 100% of 26 tasks. Your likeliest strategy is “Weighted additive, unknown as average”",
  );
  await app.expectAccessibleAndFitting();
  await app.button("Share").click();
  const { name, bytes } = await downloaded(page, app.button("Save a file"));
  await app.press("Escape");

  await app.button("Start again").click();
  await app.button("Start").click();
  for (let task = 0; task < 26; task++) await choose(app, 0);
  await app.button("Share").click();
  await app.button("Copy: Link").click();

  await app.go("#class", "Class results");
  await app.field("Codes or links").focus();
  await app.press("Control+v");
  const file = (name, buffer) => ({ name, mimeType: "application/json", buffer });
  await app.scope
    .locator("input[type=file]")
    .setInputFiles([file(name, bytes), file("again.json", bytes), file("essay.txt", Buffer.from("Hello"))]);
  await expect(app.scope.locator(".drop")).toContainText(
    /Added 1 hand-in\..*again\.json.*handed in already.*essay\.txt/,
  );
  // The pessimist is misled in 9 of 26 tasks.
  await expect(app.answer).toContainText("These 2 people were right in 83% of tasks");
  await app.expectAccessibleAndFitting();
});

test("the practice clock stops behind Help", async ({ app, page }) => {
  await page.clock.install();
  await app.open({ page: "practice", state: {} });
  await app.button("Start").click();
  await app.button("Help").click();
  await app.dialog.waitFor();
  await page.clock.runFor(21_000);
  await app.press("Escape");
  await app.button("Start").click();
  await expect(app.scope.locator(".clock")).toContainText(/1\d|20/);
});

test("time runs out, and bought cells and estimates are asked for by keyboard", async ({ app, page }) => {
  await page.clock.install();
  await app.open({ page: "practice", state: { run: { setup: { asksEstimates: true, tasks: { kind: "buy" } } } } });
  await app.button("Start").click();
  await page.clock.fastForward(21_000);
  await expect(app.answer).toContainText("Time ran out.");
  await app.press("Enter");
  const buttons = app.button(/^Buy /);
  const unknowns = await buttons.count();
  await expect(app.button("Flat A")).toBeDisabled();
  await app.tabTo(buttons.first());
  await app.press("Enter");
  await expect(buttons).toHaveCount(unknowns - 1);
  for (const list of await app.scope.locator(".page").getByRole("combobox").all())
    await list.selectOption({ index: 4 });
  await app.tabTo(app.button("Flat A"));
  await app.press("Enter");
  await expect(app.answer).toContainText(/^(Right|Wrong)\./);
});
