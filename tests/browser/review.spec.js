// A table's way in and out: the review of how it was read, a web page's table, a newer version, and copying it out.

import { expect, PHONE, test } from "./app.js";

// Made up.
const SCORECARD =
  "Criterion\tWeight\tOak\tPine\tElm\nCost\t3\t4\t2\t3\nFit\t2\t1\t5\t3\nLooks\t1\t5\t1\t2\nTotal\t\t19\t17\t17";

test("a line's role changes, and a direction that was set stays", async ({ app }) => {
  await app.paste(SCORECARD);
  await expect(app.headline).toHaveText("Oak is best on your cues.");
  await app.tab("What matters");
  await app.scope.getByRole("group", { name: "Better for Fit" }).getByLabel("Less").check();
  await app.select("Row 4", "Left out");
  await expect(app.scope.locator(".review h2")).toHaveText("Read as 3 options, 2 cues, 0 unknown");
  await expect(app.scope.getByRole("rowheader", { name: /^Fit/ })).toContainText("less is better");
});

test("a web page's table keeps its shape, where its plain text has lost it", async ({ app, page }) => {
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "Plan Price Seats\nSmall team 9 \nLarge team 19 25");
    clipboardData.setData(
      "text/html",
      "<table><tr><th>Plan<th>Price<th>Seats<tr><td>Small<br>team<td>9<td><tr><td>Large team<td>19<td>25</table>",
    );
    document.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await expect.poll(() => app.values()).toEqual(["9 ?", "19 25"]);
  await expect(app.cell("Price for Small team")).toBeVisible();
});

test("a newer version updates the values, keeps the settings, and says what changed", async ({ app }) => {
  await app.paste("flat\trent\nHill\t800\nPark\t900");
  await app.button("Done").click();
  await app.tab("What matters");
  await app.set("Must be at most for rent", "850");
  await app.title.click();
  await app.paste("flat\trent\nHill\t880\nPark\t840");
  await app.button("Update the values, keep my settings").click();
  await expect(app.hints).toContainText("rent for Hill from 800 to 880");
  await expect(app.scope.getByRole("row", { name: /Hill/ })).toContainText("Out");
});

test("the table goes out as Markdown with its weights, and a range is typed before the reader has come", async ({
  app,
  page,
}) => {
  await app.enter("Size for Flat A", "42-47");
  await expect(app.cell("Size for Flat A")).toContainText("42–47");
  await app.button("Share").click();
  await page.getByRole("radio", { name: "Export" }).check();
  await app.button("Copy as Markdown").click();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toMatch(/\| Weight +\| 4 +\| 3 +\| 2 +\| 1 +\|/);
  expect(copied).toMatch(/\| Flat A +\| 820 +\| 35 +\| 42\D+47/);
});

test("a Markdown table waits for its parser, and comes without its emphasis", async ({ app }) => {
  await app.paste("| Van | Price (€) | Seats |\n|---|---|---|\n| **Wide** | 900 | 3 |\n| Cheap | 700 | 2 |");
  await expect(app.scope.getByRole("rowheader")).toHaveText(["Wide", "Cheap"]);
});

test.describe("on a dark phone", () => {
  test.use({ ...PHONE, colorScheme: "dark" });

  test("the review is accessible and fits", async ({ app }) => {
    await app.paste(SCORECARD);
    await app.scope.locator(".source").waitFor();
    await app.expectAccessibleAndFitting();
  });
});

test("a second currency and an unlimited amount are asked about, and a date's limit is a date", async ({ app }) => {
  await app.paste("Host\tPrice\tTraffic\tReady ↓\nLynx\t$7/mo\t2 TB\t2027-03-01\nPuma\t€5/mo\tUnlimited\t2027-04-10");
  await expect(app.headline).toHaveText("First, what only you know.");
  await app.set("1 € in $", "0");
  await expect(app.scope.locator(".advice .error")).toHaveText("Enter a number above 0.");
  await app.expectAccessibleAndFitting();
  await app.field("1 € in $").fill("1,2");
  await app.field("Enough Traffic, in TB").fill("3");
  await app.button("Continue").dblclick();
  await expect.poll(() => app.values()).toEqual(["7 2 2027-03-01", "6 3 2027-04-10"]);
  await app.tab("What matters");
  await app.set("Must be at most for Ready", "2027-03-31");
  await expect(app.scope.getByRole("row", { name: /Puma/ })).toContainText("Out: Ready must be at most 2027-03-31");
});
