// The short course: each thing to try does what its step says, by keyboard alone and with reduced motion.

import { expect, PHONE, test } from "./app.js";
import { findings } from "./hand-ins.js";

test.use({ reducedMotion: "reduce" });

async function use(app, control, ...keys) {
  await app.tabTo(control);
  await app.press(...(keys.length ? keys : ["Enter"]));
}

const bars = (app) => app.scope.locator(".chart").first().locator("text.strong");

async function flip(app, ...cells) {
  for (const cell of cells) await use(app, app.button(`Cue ${cell}`));
}

/** For each step: what to do, with what it must show, and the start of the right answer. */
const STEPS = [
  [
    "A short commute",
    async (app) => {
      await use(app, app.field("Value of Commute for Flat B"), "1", "5", "Enter");
      await expect(app.scope.locator(".grid .leader")).toHaveText("Flat B");
    },
  ],
  [
    "Still Flat A",
    async (app) => {
      await use(app, app.button("Next look"), "Enter", "Enter");
      await expect(app.scope.locator(".narration")).toContainText("3 of the 12 cells");
    },
  ],
  [
    "Flat B came earlier",
    async (app) => {
      await use(app, app.button("Next look"), ...Array(7).fill("Enter"));
      await expect(app.scope.locator(".narration")).toContainText(/Flat B is good enough.*6 of the 12.*picks Flat C/);
      await use(app, app.button("Show me a table where they disagree"));
      await expect(app.button("Put this step back as it was")).toBeEnabled();
    },
  ],
  // The figures of the next three are from a count of every table in NumPy.
  [
    "The one that you have",
    async (app) => {
      await expect(bars(app)).toHaveText(["77%", "55%", "55%"]);
      await flip(app, "3 for A", "4 for A", "3 for B", "4 for B");
      await expect(bars(app)).toHaveText([/^77%/, /^71%/, /^72%/]);
    },
  ],
  [
    "The size of",
    async (app) => {
      await flip(app, "1 for B", "2 for B", "3 for B", "4 for B");
      await expect(bars(app)).toHaveText([/^77%/, /^73%/, /^79%/]);
    },
  ],
  [
    "Take-the-best got",
    async (app) => {
      await expect(bars(app)).toHaveText(["81%", "64%", "65%"]);
      await flip(app, "4 for A", "3 for A");
      await expect(bars(app)).toHaveText(["73% (at first 81%)", "67% (at first 64%)", /^72%/]);
      await expect(app.answer).toContainText("Knowing less helped take-the-best");
    },
  ],
  [
    "Any question",
    async (app) => {
      await use(app, app.scope.getByRole("combobox", { name: "More than one occupant" }), "y");
      await expect(app.answer).toContainText("That took 1 of the tree’s 3 questions.");
    },
  ],
  [
    "How reliable",
    async (app) => {
      await use(app, app.button("Show the answer"));
      await expect(app.answer).toContainText("is 41%");
      await use(app, app.field("Cabs that are blue, %"), "Control+a", "5", "0", "Enter");
      await expect(app.answer).toContainText("is 80%");
    },
  ],
  [
    "You get more hits, and more",
    async (app) => {
      await use(app, app.field("Criterion for “Felt it”"), "Control+a", "0", "Enter");
      // Φ(1) and Φ(0).
      await expect(app.answer).toContainText(/hits on 84% .* on 50%/);
    },
  ],
  ["It stops early", (app) => expect(app.answer).toContainText(/sample of 11, and Wald’s test [67]\.\d/)],
  [
    "They give fewer errors, and slower",
    async (app) => {
      await use(app, app.slider("Bounds (threshold)"), "End");
      // 1/(1 + e⁴), and 2·tanh 2.
      await expect(app.answer).toContainText(/1\.8% of decisions .* 1\.93/);
    },
  ],
  [
    "When each step",
    async (app) => {
      await use(app, app.button("Show the answer"));
      await use(app, app.slider("Cost of one step of thought"), "End");
      await expect(app.answer).toContainText(/stop after 1 step, at about 1776/);
    },
  ],
];

async function answer(app, start) {
  const radios = app.scope.locator(".checking").getByRole("radio");
  const place = (await app.scope.locator(".checking label").allTextContents()).findIndex((text) =>
    text.startsWith(start),
  );
  await use(app, radios.first(), "Space", ...Array(place).fill("ArrowDown"));
  await use(app, app.button("Check my answer"));
  await expect(app.scope.locator(".check-result")).toBeFocused();
}

for (const [size, device] of [
  ["a dark phone", { ...PHONE, colorScheme: "dark" }],
  ["a desktop", {}],
]) {
  test.describe(`on ${size}`, () => {
    test.use(device);

    test("a student goes from the first screen to the end of the course by keyboard", async ({ app, page }) => {
      test.setTimeout(400_000);
      await use(app, app.button("New to this? Take the short course"));
      for (const [index, [right, attempt]] of STEPS.entries()) {
        await expect(app.scope.locator(".question").first()).toContainText(`Step ${index + 1} of 12`);
        await attempt(app);
        await answer(app, right);
        await expect(app.scope.locator(".check-result")).toContainText("That is right.");
        await app.expectAccessibleAndFitting();
        if (index === 4) {
          await page.reload();
          await expect(bars(app)).toHaveText(["77%", "73% (at first 71%)", "79% (at first 72%)"]);
        }
        await use(app, app.button(index < 11 ? "Next step" : "See how you did"));
        await expect(app.scope.locator(".question").first()).toBeFocused();
        await expect(app.scope.locator(".question").first()).toBeInViewport();
      }
      await expect(app.answer).toHaveText("You got 12 of 12 points.");
      await app.expectAccessibleAndFitting();
    });
  });
}

test("each step keeps what was tried in it, until that step is put back", async ({ app, page }) => {
  const commute = app.cell("Commute for Flat B").locator(".value");
  const goToStep = (name) => app.button(name).click();
  await app.button("New to this? Take the short course").click();
  await expect(app.title).toHaveText("When to stop looking");
  await app.enter("Commute for Flat B", "15");
  await goToStep(/^6\. /);
  await flip(app, "4 for A", "3 for A");
  await page.reload();
  await goToStep(/^1\. /);
  await expect(commute).toHaveText("15");
  await app.button("Put this step back as it was").click();
  await expect(commute).toHaveText("?");
  await goToStep(/^6\. /);
  await expect(bars(app).first()).toHaveText("73% (at first 81%)");
});

test("as homework, a wrong answer stands, and the lecturer sees the mark", async ({ app, page }) => {
  test.slow();
  await app.go("#example=the-course", "When to stop looking");
  for (const [index, [right]] of STEPS.entries()) {
    await app.scope.locator(".checking label", { hasText: index === 1 ? /^Flat C/ : new RegExp(`^${right}`) }).click();
    await app.button("Check my answer").click();
    if (index === 1) {
      await app.button("Undo").click();
      await app.button("Redo").click();
      await expect(app.scope.locator(".check-result")).toContainText("Not quite.");
    }
    await app.button(index < 11 ? "Next step" : "See how you did").click();
  }
  await app.button("Hand in").click();
  await page.evaluate((code) => navigator.clipboard.writeText(code), await app.field("Hand-in code").inputValue());
  await app.go("#class", "Class results");
  await app.field("Codes or links").focus();
  await app.press("Control+v");
  await app.answer.waitFor();
  expect((await findings(app)).at(-1)).toContain(
    "92% are right. The hardest step was “2. Stop at the first good reason”.",
  );
  await app.openFolds();
  await app.expectAccessibleAndFitting();
});
