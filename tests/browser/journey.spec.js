// The main job: paste a table, blank some cells, read the advice, enter the cell, and see it all change.

import { readFileSync } from "node:fs";
import { expect, PHONE, printed, test } from "./app.js";

// Made up.
const TOWNS =
  "town\tteam\tairport\tuniversity\nWeight\t1\t1\t1\nAsh\tYes\tNo\tYes\nBirch\tYes\tYes\tYes\nCedar\tNo\tNo\tYes\n";

// By hand, with each known cell worth ±1 and an unknown 0: Ash is 1 − 1 + 1, and Birch 1 + ? + ?.
// Birch's two unknowns are alike, so the first is next. An airport puts Birch at 2 + ?, which is never below Ash.
// Take-two then gives Ash and Birch a point for the team, and Birch its second for the airport.
// Ash falls short on the airport, so elimination by aspects and satisficing take Birch, whose unknowns count as average.

async function expectBirchToBeInDoubt(app) {
  await expect(app.headline).toHaveText("Find out airport for Birch next.");
  await expect
    .poll(() => app.picks())
    .toEqual(["Tie: Ash and Birch", "Tie: Ash and Birch", "Ash", "Ash", "Ash", "Birch", "Birch"]);
}

async function expectBirchToLead(app, chancesBefore) {
  await expect(app.headline).toHaveText("Birch is best on your cues.");
  await expect.poll(() => app.picks()).toEqual(["Birch", "Birch", "Tie: Ash and Birch", ...Array(4).fill("Birch")]);
  const chances = await app.chances.allTextContents();
  expect(Number.parseInt(chances[1], 10)).toBeGreaterThan(Number.parseInt(chancesBefore[1], 10));
  await expect(app.scope.locator(".desk .chance").nth(1)).toContainText(`was ${chancesBefore[1]}`);
}

test("by mouse", async ({ app }) => {
  await app.paste(TOWNS);
  await expect(app.scope.locator(".review")).toContainText("Read as 3 options, 3 cues, 0 unknown");
  await app.button("Done").click();
  for (const cell of ["airport for Birch", "university for Birch"]) {
    await app.cell(cell).click();
    await app.button("Unknown").click();
  }
  await expectBirchToBeInDoubt(app);
  const before = await app.chances.allTextContents();
  await app.scope.locator(".advice").getByRole("button", { name: "Yes" }).click();
  await expectBirchToLead(app, before);
});

test("by keyboard alone", async ({ app }) => {
  await app.paste(TOWNS);
  await app.button("Done").waitFor();
  await app.tabTo(app.button("Done"));
  await app.press("Enter", "ArrowDown", "ArrowRight", "Shift+ArrowRight", "Delete");
  await expectBirchToBeInDoubt(app);
  const before = await app.chances.allTextContents();
  await app.tabTo(app.scope.locator(".advice").getByRole("button", { name: "Yes" }));
  await app.press("Enter");
  await expectBirchToLead(app, before);
  await expect(app.scope.locator(".advice")).toBeFocused();
  await expect(app.scope.locator(".advice [role=status]")).toContainText("Birch is best on your cues.");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("by thumb, with the result in sight while typing", async ({ app }) => {
    await app.button("Paste or open").tap();
    await app.dialog.getByRole("textbox").fill(TOWNS);
    await app.button("Read this table").tap();
    await app.button("Done").tap();
    for (const cell of ["airport for Birch", "university for Birch"]) {
      await app.cell(cell).tap();
      await app.button("Unknown").tap();
    }
    await expectBirchToBeInDoubt(app);
    const before = await app.chances.allTextContents();
    await app.cell("airport for Birch").tap();
    await app.press("Y", "e", "s");
    const sheet = app.scope.locator(".cell-sheet");
    await expect(sheet).toContainText(/Birch \w+ leads/);
    const { y, height } = await sheet.boundingBox();
    expect(y + height).toBeLessThan(PHONE.viewport.height / 2);
    await app.button("Done").tap();
    await expectBirchToLead(app, before);
  });
});

test("a supplier study is pasted, given a price cap, followed to a choice, and printed", async ({ app, page }) => {
  await app.paste(readFileSync(new URL("../comparisons/supplier-study.tsv", import.meta.url), "utf8"));
  await app.button("Done").click();
  await app.tab("What matters");
  await app.set("Must be at most for Unit price", "45");
  await expect(app.scope.getByRole("row", { name: /Alpha/ })).toContainText("Out: Unit price must be at most 45");
  // Fuji's quote comes in over the cap, which leaves Delta, if that is certified.
  const facts = {
    "Unit price for Fuji": "46.5",
    "Lead time for Fuji": "14",
    "Defects for Fuji": "150",
    "Certified for Delta": "Yes",
    "Lead time for Delta": "12",
    "Defects for Delta": "180",
    "Quality for Delta": "4",
  };
  await app.tab("Record");
  await expect(app.scope.locator(".record")).toContainText(/The chance that Fuji meets every must is 6\d%/);
  const found = [];
  for (;;) {
    await app.settled();
    const cell = /^Find out (.*) next\.$/.exec(await app.headline.textContent())?.[1];
    if (!cell) break;
    if (facts[cell] === "Yes") await app.scope.locator(".advice").getByRole("button", { name: "Yes" }).click();
    else await app.answerStep(facts[cell]);
    await expect(app.headline).not.toContainText(cell);
    found.push(cell);
  }
  await expect(app.headline).toContainText("Delta");
  expect(found).toEqual(expect.arrayContaining(["Unit price for Fuji", "Certified for Delta"]));
  await app.button("See the record").click();
  await app.expectAccessibleAndFitting();
  const paper = await printed(page);
  for (const text of [
    "The choice is Delta.",
    "Alpha: Unit price is 46 €, but must be at most 45 €.",
    "Borg: Certified is No, but must be Yes.",
    "Fuji: Unit price is 46.5 €",
    "What was found out, in order",
  ])
    expect(paper).toContain(text);
});
