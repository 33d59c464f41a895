// A language that is twice as long and runs from right to left.

import { EXAMPLES, EXERCISES, expect, PHONE, test } from "./app.js";
import { illegible } from "./legibility.js";

test.use({ reducedMotion: "reduce" });

const inLatin = (text) => text.match(/\b[A-Za-z][a-z]{2,}\b/g) ?? [];

/** The product's name, units' symbols, a folder, and the names of the penguins' species and islands. */
const UNTRANSLATED = new Set(inLatin("nextcue min nmi locales Adelie Chinstrap Gentoo Biscoe Dream Torgersen"));

/** All that is shown or read out. */
function wordsIn(app) {
  const walker = document.createTreeWalker(app, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode())
    if (!walker.currentNode.parentElement.closest("textarea, code, .foot select")) texts.push(walker.currentNode.data);
  for (const name of ["aria-label", "aria-valuetext", "title", "placeholder"])
    for (const part of app.querySelectorAll(`[${name}]`)) texts.push(part.getAttribute(name));
  return texts;
}

async function faultsOn(app, place) {
  await app.settled();
  const texts = await app.scope.locator(".app").first().evaluate(wordsIn);
  const english = texts.filter((text) => inLatin(text).some((word) => !UNTRANSLATED.has(word)));
  const overhang = await app.page.evaluate(
    () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
  );
  const faults = [...english.map((text) => `${text} is English`), ...(await illegible(app))];
  if (overhang > 0) faults.push(`the page is ${overhang} px too wide`);
  return [...new Set(faults)].map((fault) => `${place}: ${fault}`);
}

async function open(app, id) {
  await app.page.evaluate((id) => {
    window.shown = new Promise((resolve) => document.querySelector("next-cue").addEventListener("ready", resolve));
    location.hash = `#example=${id}&lang=ar-XB`;
    return window.shown.then(() => {});
  }, id);
  await expect(app.scope.locator("[dir=rtl] > .app")).toHaveCSS("direction", "rtl");
  await app.takesInput();
}

const drawn = (app) => expect(app.scope.locator(".messages .loading")).toHaveCount(0);

const ALL = [...EXAMPLES, ...EXERCISES];

for (const [screen, device] of [
  ["a phone", PHONE],
  ["a desktop", {}],
]) {
  test.describe(`on ${screen}`, () => {
    test.use(device);

    for (const name of new Set(ALL.map(({ document }) => document.page))) {
      test(`every example of ${name} is whole and legible in the pseudo-language`, async ({ app }) => {
        test.slow();
        const faults = [];
        for (const { id } of ALL.filter(({ document }) => document.page === name)) {
          await open(app, id);
          for (const reveal of await app.scope.locator(".guess button.primary").all()) await reveal.click();
          await app.openFolds();
          faults.push(...(await faultsOn(app, id)));
        }
        expect(faults).toEqual([]);
      });
    }

    test("so is every tab of the cue table", async ({ app }) => {
      test.slow();
      const faults = [];
      await open(app, "suppliers");
      const tabs = await app.scope.locator(".tab-row button").all();
      expect(tabs).toHaveLength(6);
      for (const [place, tab] of tabs.entries()) {
        await tab.click();
        await drawn(app);
        await app.openFolds();
        faults.push(...(await faultsOn(app, `tab ${place + 1}`)));
      }
      expect(faults).toEqual([]);
    });

    test("and every dialog", async ({ app }) => {
      test.slow();
      const faults = [];
      await open(app, "flats");
      const openers = await app.scope.locator(".bar button:not(.repeats)").all();
      expect(openers).toHaveLength(5);
      for (const [place, opener] of openers.entries()) {
        await opener.click();
        await app.dialog.waitFor();
        faults.push(...(await faultsOn(app, `dialog ${place + 1}`)));
        for (const way of await app.dialog.locator(".choice").first().getByRole("radio").all()) {
          await way.check();
          await drawn(app);
          faults.push(...(await faultsOn(app, `dialog ${place + 1}`)));
        }
        await app.press("Escape");
      }
      expect([...new Set(faults)]).toEqual([]);
    });
  });
}
