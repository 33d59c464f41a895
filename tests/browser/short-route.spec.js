// The first card, a total with a budget, a question of how much, and a choice of several.

import { expect, test } from "./app.js";

/** Made up. Over three years, at 0.9 € for a dollar, these cost 26,250 €, 21,000 € and 29,300 €. */
const VENDORS = [
  "Vendor\tSetup fee (€)\tLicence (€/month)\tTraining ($)\tRating\tAge",
  "Acme\t6000\t540\t900\t4.4\t12",
  "Bolt\t3000\t470\t1200\t3.6\t3",
  "Cirrus\t9500\t550\t0\t4.9\t8",
].join("\n");

test("one card makes a total, which outlasts a reload and takes a budget", async ({ app, page }) => {
  await app.paste(VENDORS);
  await page.getByLabel("Years to count the costs over").fill("3");
  await page.getByLabel("1 $ in €").fill("nine");
  await app.button("Continue").click();
  await expect(page.getByLabel("1 $ in €")).toHaveAttribute("aria-invalid", "true");
  await page.getByLabel("1 $ in €").fill("0.9");
  await page.getByRole("radio", { name: "No matter" }).check();
  await app.button("Continue").click();
  const totals = [/26\D250/, /21\D000/, /29\D300/];
  await expect(page.locator(".grid tbody tr")).toContainText(totals);
  await expect(app.headline).toContainText("What would you pay for");
  await page.reload();
  await expect(page.locator(".grid tbody tr")).toContainText(totals);

  await app.button(/^Over /).click();
  await expect(app.headline).toContainText("Cirrus");
  await app.tab("What matters");
  await app.set(/at most.*Total cost/i, "27k");
  await expect(app.headline).toContainText("Acme");
});

test("the best two are named, and Undo goes back to one", async ({ app }) => {
  await app.paste("Load\tPrice\nP\t900 €\nQ\t700 €\nR\t800 €\nS\t950 €");
  await app.select("How many to choose", "Choose the best 2");
  await expect(app.headline).toContainText("Q and R");
  await app.button("Undo").click();
  await expect(app.headline).not.toContainText("R");
});
