// Every page on a phone and on a small projector: it opens on a situation, its controls are by its picture, and all can be read.

import { EXAMPLES_BY_PAGE, expect, PHONE, test } from "./app.js";
import { illegible } from "./legibility.js";

for (const [screen, device, theme] of [
  ["a phone", PHONE, ""],
  ["a projector", { viewport: { width: 1280, height: 720 } }, "projector"],
]) {
  test.describe(`on ${screen}`, () => {
    test.use({ ...device, reducedMotion: "reduce" });

    for (const [name, examples] of Object.entries(EXAMPLES_BY_PAGE).filter(
      ([name]) => !["class", "course"].includes(name),
    )) {
      test(`every example of ${name} is laid out to be read`, async ({ app, page }) => {
        test.slow();
        const faults = [];
        for (const { id, document } of examples) {
          await app.open({ ...document, lesson: { theme } });
          for (const reveal of await app.button("Show the answer").all()) await reveal.click();
          await app.settled();
          await page.evaluate(() => scrollTo(0, 0));
          const [controls, chart] = [".opening > .settings", ".lead .chart"].map((part) =>
            app.scope.locator(part).first(),
          );
          if (id !== "a-confident-student") await expect(app.scope.locator(".situation"), id).toBeVisible();
          if ((await controls.count()) && (await chart.count())) {
            const [main, picture] = await Promise.all([controls.boundingBox(), chart.boundingBox()]);
            // On a phone both fit on one screen. On a projector they stand side by side, with no scrolling to reach either.
            const lowest = theme
              ? Math.max(main.y + main.height, picture.y + Math.min(picture.height, 300))
              : picture.y + Math.min(picture.height, 400) - main.y;
            if (lowest > device.viewport.height) faults.push(`${id}: the controls and the picture need ${lowest} px`);
            if (theme) expect(main.x + main.width, id).toBeLessThan(picture.x);
          }
          await app.unfold();
          faults.push(...(await illegible(app)).map((fault) => `${id}: ${fault}`));
        }
        expect(faults).toEqual([]);
      });
    }
  });
}
