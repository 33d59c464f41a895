// axe finds nothing and the page never scrolls sideways, in each state, size and theme.

import { expect, PHONE, TABS, test } from "./app.js";

for (const [size, device] of [
  ["a phone", PHONE],
  ["a desktop", {}],
]) {
  for (const colorScheme of ["light", "dark"]) {
    test.describe(`on ${size}, ${colorScheme}`, () => {
      test.use({ ...device, colorScheme });

      test("with every panel open", async ({ app }) => {
        await app.expectAccessibleAndFitting();
        for (const name of ["Why this?", "The numbers behind this"]) await app.button(name).click();
        await app.tab(
          "Strategies",
          "Why? Weighted additive",
          "Build your own strategy",
          "Add my strategy",
          "Cue by cue",
        );
        await app.expectAccessibleAndFitting();
        await app.tab("To find out");
        await app.scope.getByLabel("Show what each unknown is worth").check();
        await app.cell("Commute for Flat B").dblclick();
        await app.expectAccessibleAndFitting();
        await app.press("Escape");
        for (const tab of TABS.toReversed()) {
          await app.tab(tab);
          await app.scope.locator(".tab-body .panel > *").first().waitFor();
          await app.openFolds();
          await app.expectAccessibleAndFitting();
        }
        for (const name of ["Settings for Rent", "Settings for Traffic", "Examples and saved work"]) {
          await app.button(name).click();
          await app.expectAccessibleAndFitting();
          await app.press("Escape");
        }
      });

      test("with long, right-to-left and unreadable input", async ({ app }) => {
        await app.paste(
          `x,${"Unbroken".repeat(6)},مساحة الشقة,lift\n${"A long name ".repeat(5)},9o0,Big,1\nشقة,3,Small,\nC,4,,0`,
        );
        await expect(app.headline).toHaveText("First, what only you know.");
        await app.expectAccessibleAndFitting();
        await app.preferMoreOfAll();
        await expect(app.headline).toContainText("Find out");
        await app.tab("Strategies", "Why? Take-two");
        await app.expectAccessibleAndFitting();
      });
    });
  }
}

test("it reflows at 320 px, and at double text size", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 600 });
  await app.button("What matters").click();
  await app.expectAccessibleAndFitting();
  await page.setViewportSize({ width: 640, height: 600 });
  await page.evaluate(() =>
    document
      .querySelector("next-cue")
      .shadowRoot.adoptedStyleSheets[0].insertRule("div.app { font-size: 32px !important }"),
  );
  await app.expectAccessibleAndFitting();
});

test("a failed download is said plainly and can be tried again", async ({ page, site }) => {
  await page.route("**/app_bg.wasm", (route) => route.fulfill({ status: 503 }));
  await page.goto(site);
  await expect(page.getByRole("alert")).toContainText("could not start");
  await page.unrouteAll();
  await page.getByRole("button", { name: "Retry" }).click();
  await expect(page.locator(".headline")).toBeVisible();
});
