// The main job: paste a table, blank some cells, read the advice, enter the cell, and see it all change.

import { existsSync, readFileSync } from "node:fs";
import { expect, PHONE, test } from "./app.js";

// Made up.
const TOWNS = "town\tteam\tairport\tuniversity\nAsh\t1\t0\t1\nBirch\t1\t1\t1\nCedar\t0\t0\t1\n";

// By hand, with each known cell worth ±1 and an unknown 0: Ash is 1 − 1 + 1, and Birch 1 + ? + ?.
// Birch's two unknowns are alike, so the first is next. An airport puts Birch at 2 + ?, which is never below Ash.
// Take-two then gives Ash and Birch a point for the team, and Birch its second for the airport.

async function expectBirchToBeInDoubt(app) {
  await expect(app.headline).toHaveText("Find out airport for Birch next.");
  await expect(app.picks).toHaveText(["Tie: Ash and Birch", "Tie: Ash and Birch", "Ash", "Ash", "Ash"]);
}

async function expectBirchToLead(app, chancesBefore) {
  await expect(app.headline).toHaveText("Birch is best on your cues.");
  await expect(app.picks).toHaveText(["Birch", "Birch", "Tie: Ash and Birch", "Birch", "Birch"]);
  const chances = await app.chances.allTextContents();
  expect(Number.parseInt(chances[1], 10)).toBeGreaterThan(Number.parseInt(chancesBefore[1], 10));
  await expect(app.scope.locator(".chances li").nth(1)).toContainText(`was ${chancesBefore[1]}`);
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
  await app.button("Enter value").click();
  await app.page.keyboard.type("1");
  await app.title.click();
  await expectBirchToLead(app, before);
});

test("by keyboard alone", async ({ app }) => {
  await app.paste(TOWNS);
  await app.tabTo(app.button("Done"));
  await app.press("Enter", "ArrowDown", "ArrowRight", "Shift+ArrowRight", "Delete");
  await expectBirchToBeInDoubt(app);
  const before = await app.chances.allTextContents();
  await app.tabTo(app.button("Enter value"));
  await app.press("Enter", "1", "Enter");
  await expectBirchToLead(app, before);
  await expect(app.cell("airport for Cedar")).toBeFocused();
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
    await app.press("1");
    const sheet = app.scope.locator(".cell-sheet");
    await expect(sheet).toContainText(/Birch \w+ leads/);
    const { y, height } = await sheet.boundingBox();
    expect(y + height).toBeLessThan(PHONE.viewport.height / 2);
    await app.button("Done").tap();
    await expectBirchToLead(app, before);
  });
});

test("with three German cities", async ({ app }) => {
  const file = new URL("../../../shared/data/german-cities.csv", import.meta.url);
  test.skip(!existsSync(file), "the data set is not here");
  const [header, , hamburg, munich, cologne] = readFileSync(file, "utf8").split("\n");
  await app.paste([header, hamburg, munich, cologne].join("\n"));
  for (const cell of ["population for Hamburg", "exposition_site for Munich", "university for Cologne"]) {
    await app.cell(cell).click();
    await app.press("Delete");
  }
  await expect(app.headline).toHaveText("Find out population for Hamburg next.");
  const read = async () => [
    await app.headline.textContent(),
    await app.chances.allTextContents(),
    await app.picks.allTextContents(),
  ];
  const before = await read();
  await app.button("Enter value").click();
  await app.page.keyboard.type(`${hamburg.split(",")[1]}\n`);
  for (const [index, now] of (await read()).entries()) expect(now).not.toEqual(before[index]);
});
