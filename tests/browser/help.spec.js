// Help and the glossary.

import { readFileSync } from "node:fs";
import { EXAMPLES_BY_PAGE, expect, PHONE, test } from "./app.js";

const source = readFileSync(new URL("../../locales/en/glossary.ftl", import.meta.url), "utf8");

/** Each way of writing a term, with the term's name. The page's own search for them is not used. */
const NAMES = new Map(
  [...source.matchAll(/-name = (.+)\n.+-forms = (.+)/g)].flatMap(([, name, forms]) =>
    forms.split(", ").map((form) => [form, name]),
  ),
);
const longestFirst = [...NAMES.keys()].sort((a, b) => b.length - a.length);
const ANY_TERM = new RegExp(`(?<![\\p{L}\\p{N}])(${longestFirst.join("|")})(?![\\p{L}\\p{N}])`, "gu");

async function expectTermsInHelp(app, place) {
  const text = await app.scope.locator(".content").innerText();
  const used = new Set(
    [...text.toLowerCase().replace(/\s+/g, " ").matchAll(ANY_TERM)].map(([, form]) => NAMES.get(form)),
  );
  await app.button("Help").click();
  await app.dialog.waitFor();
  const listed = await app.dialog
    .getByRole("group", { name: "Words on this page" })
    .locator("summary")
    .allTextContents();
  expect(listed.sort(), place).toEqual([...used].sort());
  await app.press("Escape");
  return used.size;
}

for (const [name, examples] of Object.entries(EXAMPLES_BY_PAGE)) {
  test(`Help lists every term of the glossary that ${name} uses`, async ({ app }) => {
    test.slow();
    let found = 0;
    for (const { id, document } of examples) {
      await app.go(`#example=${id}`, document.title);
      for (const reveal of await app.button("Show the answer").all()) await reveal.click();
      await app.openFolds();
      found += await expectTermsInHelp(app, id);
    }
    expect(found).toBeGreaterThan(0);
  });
}

test("Help lists every term that the cue table uses, with its reasons and its strategies open", async ({ app }) => {
  for (const name of ["Why this?", "The numbers behind this", "Why? Satisficing"]) await app.button(name).click();
  await app.openFolds();
  expect(await expectTermsInHelp(app, "the table")).toBeGreaterThan(25);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a term explains itself under its sentence, and Help finds one that the page does not use", async ({ app }) => {
    await app.go("#studies", "Which values you know");
    await app.button("Cue balance").tap();
    await expect(app.scope.getByRole("note")).toContainText("The number of cues that are known for every option.");
    await app.expectAccessibleAndFitting();
    // Any sooner, and this would be the second half of a double tap.
    await app.page.waitForTimeout(400);
    await app.button("Cue balance").tap();
    await expect(app.scope.getByRole("note")).toHaveCount(0);

    await app.button("Help").tap();
    await app.expectAccessibleAndFitting();
    await app.field("Look up a word").fill(" HICK");
    await expect(app.dialog.locator("summary")).toHaveText(["Hick’s law"]);
    await app.field("Look up a word").fill("zzz");
    await expect(app.dialog).toContainText("The glossary has no such word.");
    await app.button("Close").tap();
    await expect(app.button("Help")).toBeFocused();
  });
});

test("Help and the course open with no network, after one visit to the table", async ({ app, page, context }) => {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await context.setOffline(true);
  await page.reload();
  await app.button("Help").click();
  await app.button("Go to the course").click();
  await expect(app.scope.locator(".question")).toContainText("Step 1 of 12");
});

test("the way to the course stands beside the first table, and not beside anyone's own", async ({ app }) => {
  const invitation = app.button("New to this? Take the short course");
  await expect(invitation).toBeVisible();
  await app.paste("car,price\nA,3\nB,5");
  await expect(app.cell("price for B")).toBeVisible();
  await expect(invitation).toHaveCount(0);
});

test("in an exercise, Help does not give the point away", async ({ app }) => {
  await app.go("#example=the-tallest-tree", /./);
  await app.button("Help").click();
  await expect(app.dialog.locator(".guide")).toContainText("This is an exercise.");
  await expect(app.dialog.locator(".guide")).not.toContainText("adjusts");
  await expect(app.button("Go to the course")).toHaveCount(0);
});
