// Charts under a finger, on a small screen and on a projector.

import { EXAMPLES_BY_PAGE, expect, PHONE, test } from "./app.js";

/** Puts a finger on the middle of `target`, and moves it by so many pixels. */
async function swipe(page, target, across, down) {
  await target.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const [{ x, y, width, height }, before] = [await target.boundingBox(), await page.evaluate(() => scrollY)];
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...shares) =>
    devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: shares.map((share) => ({ x: x + width / 2 + share * across, y: y + height / 2 + share * down })),
    });
  await touch("touchStart", 0);
  for (let step = 1; step <= 12; step++) await touch("touchMove", step / 12);
  await touch("touchEnd");
  return async () => (await page.evaluate(() => scrollY)) - before;
}

/** The pairs of texts in a chart that run into each other, and the texts that leave it. */
function collisionsIn(chart) {
  const frame = chart.getBoundingClientRect();
  const texts = [...chart.querySelectorAll("text")]
    .filter((text) => text.textContent.trim())
    .map((text) => ({ words: text.textContent, box: text.getBoundingClientRect() }));
  // A line's box is taller than its letters.
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.3 * Math.min(a.height, b.height);
  return texts.flatMap(({ words, box }, index) => [
    ...(box.left < frame.left || box.right > frame.right ? [`${words} is cut off`] : []),
    ...texts
      .slice(0, index)
      .filter((other) => meet(box, other.box))
      .map((other) => `${words} meets ${other.words}`),
  ]);
}

test.describe("on a phone", () => {
  test.use({ ...PHONE, reducedMotion: "reduce" });

  test("a finger drags a knob up, and the page holds still", async ({ app, page }) => {
    await app.go("#example=drift-diffusion", /./);
    await app.settled();
    // The first two knobs are on the bounds, which are at 1 and −1.
    const [upper, lower] = await Promise.all(
      [0, 1].map((index) => app.scope.locator(".grip").nth(index).boundingBox()),
    );
    const scrolled = await swipe(page, app.scope.locator(".grip").first(), 0, (upper.y - lower.y) / 4);
    await expect(app.field("Bounds (threshold)")).toHaveValue(/^1\.[45]\d?$/);
    expect(await scrolled()).toBe(0);
  });

  test("a finger that scrolls over a criterion leaves it, and one that goes sideways moves it", async ({
    app,
    page,
  }) => {
    await app.go("#detection", "Did my phone buzz?");
    const [grip, counts] = [app.scope.locator(".grip").first(), app.scope.getByRole("row", { name: /^Felt it/ })];
    const before = await counts.textContent();
    await expect.poll(await swipe(page, grip, 15, -90)).toBeGreaterThan(30);
    await expect(app.button("Undo")).toBeDisabled();
    await swipe(page, grip, -60, 5);
    await expect(counts).not.toHaveText(before);
  });

  test("no label of an example's charts runs into another", async ({ app }) => {
    test.slow();
    const collisions = [];
    // The studies' heat maps give each figure a cell of its own, and take long to work out.
    const { studies: _, ...pages } = EXAMPLES_BY_PAGE;
    for (const { id, document } of Object.values(pages).flat()) {
      await app.go(`#example=${id}`, document.title);
      for (const reveal of await app.button("Show the answer").all()) await reveal.click();
      await app.settled();
      for (const chart of await app.scope.locator(".chart").all())
        collisions.push(...(await chart.evaluate(collisionsIn)).map((collision) => `${id}: ${collision}`));
    }
    expect(collisions).toEqual([]);
  });
});

test.describe("on a projector", () => {
  test.use({ viewport: { width: 1280, height: 720 }, reducedMotion: "reduce" });

  test("the theme goes along to another page, whose chart fits the screen and can be dragged", async ({
    app,
    page,
  }) => {
    await app.scope.getByRole("radio", { name: "Projector" }).check();
    await app.button("Pages").click();
    await app.scope.locator('[data-page="diffusion"]').click();
    const chart = app.scope.locator(".chart");
    await chart.evaluate((element) => element.scrollIntoView({ block: "center" }));
    await expect(app.scope.locator(".app")).toHaveClass(/projector/);
    await expect(chart).toBeInViewport({ ratio: 1 });

    const [upper, lower] = await Promise.all([0, 1].map((index) => chart.locator(".grip").nth(index).boundingBox()));
    const [x, y] = [upper.x + upper.width / 2, upper.y + upper.height / 2];
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x, y + (upper.y - lower.y) / 4);
    await page.mouse.up();
    await expect(app.field("Bounds (threshold)")).toHaveValue("1.5");
  });
});
