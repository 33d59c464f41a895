// A file of cases of one's own: dropped, opened again, kept, saved again and shared.

import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "./app.js";

/** Made up. Exactly those over 60 are admitted, and every third patient smokes. */
function clinic(patients) {
  const row = (_, index) => [41 + index, index % 3 ? "no" : "yes", 41 + index > 60 ? "yes" : "no"];
  return ["age,smoker,admitted", ...Array.from({ length: patients }, row)].join("\n");
}

async function drop(app, target, name, text) {
  const dataTransfer = await app.page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text], file.name));
      return transfer;
    },
    { name, text },
  );
  await app.scope.locator(target).dispatchEvent("drop", { dataTransfer });
}

test("the header takes a dropped file, on any page that takes one", async ({ app }) => {
  await drop(app, ".bar", "cars.csv", "car,price\nA,3\nB,5");
  await expect(app.cell("price for B")).toContainText("5");
  await app.go("#trees", "A tree from data");
  await drop(app, ".bar", "clinic.csv", clinic(40));
  await expect(app.scope.getByText("clinic.csv: 40 cases")).toBeVisible();
  await expect(app.scope.locator(".heading, .about-work").filter({ hasText: "penguin" })).toHaveCount(0);
  await app.go("#diffusion", /./);
  await app.scope.locator(".player, .chart").first().waitFor();
  await drop(app, ".foot", "clinic.csv", clinic(40));
  await expect(app.scope.locator(".messages")).toContainText("takes no file");
});

test("an edited tree outlasts its file being saved again, a preview, a reload and keeping", async ({
  app,
  page,
}, info) => {
  const path = info.outputPath("clinic.csv");
  const open = () => app.scope.locator("input[type=file]").setInputFiles(path);
  writeFileSync(path, clinic(40));
  await app.go("#trees", "A tree from data");
  await app.settled();
  await app.button("Data").click();
  await open();
  await expect(app.scope.getByText("clinic.csv: 40 cases")).toBeVisible();
  writeFileSync(path, clinic(44));
  await app.select("Outcome", "admitted");
  await app.button("Change the tree").click();
  await app.button(/^1\. age/).click();
  await app.set("Cutoff", "47");
  const [edited, chart] = [app.button(/^1\. age.* 47\?/), app.scope.locator(".result .chart")];
  await expect(app.answer).toContainText("On 20 held-out rows");

  await app.button("Share").click();
  await expect(app.dialog).toContainText("The cases of clinic.csv are not part of what you share");
  await app.button("Preview").click();
  await expect(app.scope.getByText("Open clinic.csv again")).toBeVisible();
  await expect(chart).toContainText("47");
  await app.button("End the preview").click();
  await app.press("Escape");
  await expect(app.answer).toContainText("On 20 held-out rows");

  await page.reload();
  await open();
  await expect(app.answer).toContainText("On 22 held-out rows");
  await app.unfold();
  await expect(edited).toBeVisible();
  const drawn = await chart.textContent();
  await app.scope.getByLabel("Keep these cases").check();
  await page.reload();
  await expect(chart).toHaveText(drawn);
  await expect(chart).toContainText("admitted: Yes");
});

test("a file outlasts a visit to another page, and an edited tree guesses alike without it", async ({ app, page }) => {
  // 40 of the 60 are admitted, so that is the better guess.
  const buffer = Buffer.from(clinic(60).replace(/yes$/gm, "1").replace(/no$/gm, "0"));
  await app.go("#trees", "A tree from data");
  await app.settled();
  await app.button("Data").click();
  await app.scope.locator("input[type=file]").setInputFiles({ name: "clinic.csv", mimeType: "text/csv", buffer });
  await app.select("Outcome", "admitted");
  await app.set("Most questions (nodes)", "1");
  await app.settled();
  await app.go("#bayes", "Bayes’ rule");
  await page.goBack();
  await expect(app.answer).toContainText("On 30 held-out rows");

  await app.button("Change the tree").click();
  await app.button(/^1\. age/).click();
  await app.set("Cutoff", "47");
  await expect(app.slider("Most questions (nodes)")).toHaveCount(0);
  await app.button("One case").click();
  await app.button("I cannot find it out").click();
  await expect(app.answer).toContainText("“admitted: 1” is only a guess");
  await page.reload();
  await expect(app.scope.getByText("Open clinic.csv again")).toBeVisible();
  await expect(app.answer).toContainText("“admitted: 1” is only a guess");
});

test("a workbook opens again at the sheet that was chosen", async ({ app, page }) => {
  const buffer = readFileSync(new URL("../../core/tests/fixtures/twosheets.xlsx", import.meta.url));
  const open = () => app.scope.locator("input[type=file]").setInputFiles({ name: "two.xlsx", mimeType: "", buffer });
  const sheet = app.scope.getByRole("combobox", { name: "Sheet" });
  await app.go("#trees", "A tree from data");
  await app.settled();
  await app.button("Data").click();
  await open();
  await expect(sheet).toHaveValue("0");
  await sheet.selectOption("1");
  await page.reload();
  await open();
  await expect(sheet).toHaveValue("1");
});
