// Every page on a phone and on a small projector: it opens on a situation, its controls are by its picture, and all can be read.

import { EXAMPLES_BY_PAGE, expect, PHONE, test } from "./app.js";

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

/** The controls and texts that are wider than their room. What stands in a box that scrolls sideways may be. */
function cutOffIn(app) {
  const pen = document.createElement("canvas").getContext("2d");
  const isCut = (part) => {
    if (!part.matches("select")) return part.scrollWidth > part.clientWidth + 1 && part.clientWidth > 1;
    const { fontWeight, fontSize, fontFamily } = getComputedStyle(part);
    pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    // The rest is its padding and its arrow.
    return pen.measureText(part.selectedOptions[0]?.text ?? "").width > part.clientWidth - 34;
  };
  return [...app.querySelectorAll("button, select, label, p, h1, h2, h3, th, td")]
    .filter((part) => part.checkVisibility() && !part.closest(".scroller, .grid-frame") && isCut(part))
    .map((part) => `${part.selectedOptions?.[0].text ?? part.textContent} is cut off`);
}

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
          const found = await app.scope.locator(".app").evaluate(cutOffIn);
          for (const each of await app.scope.locator(".chart").all())
            found.push(...(await each.evaluate(collisionsIn)));
          faults.push(...found.map((fault) => `${id}: ${fault}`));
        }
        expect(faults).toEqual([]);
      });
    }
  });
}
