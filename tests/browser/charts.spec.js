// Charts under a finger, on a small screen and on a projector.

import { expect, PHONE, test } from "./app.js";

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
    const [grip, counts] = [app.scope.locator(".grip").first(), app.answer];
    const before = await counts.textContent();
    await expect.poll(await swipe(page, grip, 15, -90)).toBeGreaterThan(30);
    await expect(app.button("Undo")).toBeDisabled();
    await swipe(page, grip, -60, 5);
    await expect(counts).not.toHaveText(before);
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
    // The pointer moves by whole pixels.
    await expect(app.field("Bounds (threshold)")).toHaveValue(/^1\.(49|5|51)$/);
  });
});
