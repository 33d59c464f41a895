// Tables with many cues or long names: on a desk, on a phone and on paper.

import { expect, PHONE, printed, test } from "./app.js";

/** A made-up table in which only the last cue of the last option is unknown. */
function table(options, cueCount) {
  const cues = Array.from({ length: cueCount }, (_, cue) => ({ name: `Measure${String.fromCharCode(97 + cue)}` }));
  const values = options.map((_, option) =>
    cues.map((_, cue) => 1000 * (option + 1) + cue + (cue % 2) * (5000 - 2000 * option)),
  );
  values.at(-1)[cueCount - 1] = null;
  return { page: "table", title: "Suppliers", state: { scenario: { options, cues, values } } };
}

/** Whether an element lies wholly within the box that scrolls it. */
const isClear = (element) => {
  const [inner, outer] = [element, element.closest(".grid-frame, .scroller")].map((box) => box.getBoundingClientRect());
  return inner.left >= outer.left && inner.right <= outer.right + 1 && inner.bottom <= outer.bottom + 1;
};

test("every value of fourteen cues is in the PDF, from the page and from Share", async ({ app, page }) => {
  const document = table(["Acme", "Bolt", "Core"], 14);
  const values = document.state.scenario.values.flat().filter(Boolean).map(String);
  await app.open(document);
  await app.cell("Measurea for Acme").click();
  const missing = async () => {
    const text = await printed(page);
    return [...values, "Measuren"].filter((value) => !text.includes(value));
  };
  expect(await missing()).toEqual([]);
  await page.emulateMedia({ media: "print" });
  expect(await app.cell("Measurea for Acme").evaluate((cell) => getComputedStyle(cell, "::after").content)).toBe(
    "none",
  );
  await page.emulateMedia({ media: null });
  await app.button("Share").click();
  await expect(app.dialog).toBeVisible();
  expect(await missing()).toEqual([]);
});

test("seven cues fit a desk's screen beside the results, and the arithmetic shows its winner first", async ({
  app,
}) => {
  await app.open(table(["Acme", "Bolt", "Core"], 7));
  expect(await app.cell("Measureg for Acme").evaluate(isClear)).toBe(true);
  expect(await app.cell("Measurea for Acme").evaluate(isClear)).toBe(true);
  await app.button("Why? Weighted additive").click();
  await expect(app.scope.locator(".working thead th").nth(1)).toHaveText((await app.picks())[0]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("names keep their letters, and the next cell is brought into sight", async ({ app }) => {
    const document = table(["MacBook Air", "ThinkPad X1", "Chromebook", "Framework", "Zenbook"], 2);
    document.state.scenario.values = [
      [5, 1],
      [4, 2],
      [3, 3],
      [2, 4],
      [4, null],
    ];
    await app.open(document);
    const cut = (cells) => cells.filter((cell) => cell.scrollWidth > cell.clientWidth).map((cell) => cell.textContent);
    expect(await app.scope.locator(".grid .option").evaluateAll(cut)).toEqual([]);
    await expect.poll(() => app.scope.locator(".grid .next").evaluate(isClear)).toBe(true);
  });

  test("a blank cue offers letters, and a sideways phone has the sign key", async ({ app, page }) => {
    await app.example("blank");
    await app.cell("Cue 1 for Option 1").tap();
    await expect(app.scope.locator(".cell-input")).toHaveAttribute("inputmode", "text");
    await app.button("Done").tap();
    await page.setViewportSize({ width: 800, height: 360 });
    await app.enter("Cue 1 for Option 1", "5");
    await app.cell("Cue 1 for Option 2").tap();
    await page.keyboard.type("3");
    await app.button("Change sign").tap();
    await app.press("Enter");
    expect(await app.values()).toEqual(["5 ? ?", "−3 ? ?"]);
  });
});
