// What makes a page hard to read: text that is cut off, and labels that meet.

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

/** The controls and texts that are wider than their room. What stands in a box that scrolls sideways, or opens on a tap, may be. */
function cutOffIn(app) {
  const isCut = (part) => part.scrollWidth > part.clientWidth + 1 && part.clientWidth > 1;
  return [...app.querySelectorAll("button, .picker, label, p, h1, h2, h3, th, td")]
    .filter((part) => part.checkVisibility() && !part.closest(".scroller, .grid-frame, .brief") && isCut(part))
    .map((part) => `${part.dataset.shown ?? part.textContent} is cut off`);
}

export async function illegible(app) {
  const found = await app.scope.locator(".app").first().evaluate(cutOffIn);
  for (const chart of await app.scope.locator(".chart").all()) found.push(...(await chart.evaluate(collisionsIn)));
  return found;
}
